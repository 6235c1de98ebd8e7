"""Write a page again only when something that it shows or loads has changed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from lsqbook.ledger import Ledger
from lsqbook.pages import script_of, shared_assets
from lsqbook.paths import ROOT, digest, digest_files, files_in
from lsqbook.reading import focus


def _outline(env: BuildEnvironment) -> str:
    """Name all that one page can show of the others: titles, numbers, targets and citations."""
    shown = ("questions", "exercises", "homework", "minutes", "numbers", "myst_slugs", "glossary")
    facts = {
        page: (toc.pformat(), *map(env.metadata[page].get, shown)) for page, toc in env.tocs.items()
    }
    targets = [item for domain in env.domains.values() for item in domain.get_objects()]
    cited = {
        target.key for ref in env.domaindata["cite"]["citation_refs"] for target in ref.targets
    }
    sources = digest_files(ROOT / name for name in env.config.bibtex_bibfiles)
    numbers = sorted(env.domaindata["math"]["objects"].items())
    return digest(
        sorted(facts.items()), sorted(map(repr, targets)), sorted(cited), sources, numbers
    )


class BookBuilder(StandaloneHTMLBuilder):
    """Keeps, for each page that it writes, a stamp of everything that went into it."""

    @cached_property
    def _look(self) -> str:
        theme = digest_files(files_in(ROOT / "book" / "_theme" / "lsq"))
        return digest(theme, shared_assets(), self.build_info.config_hash)

    def _stamp(self, page: str, outline: str, kinds: list[str]) -> str:
        scripts = [script_of(kind) for kind in kinds]
        return digest(self.env.all_docs.get(page), outline, self._look, scripts)

    def get_outdated_docs(self) -> Iterator[str]:
        written, outline = Ledger(self.app, "written").read(), _outline(self.env)
        for page in self.env.found_docs:
            stamp, kinds = written.get(page, ("", []))
            is_stale = stamp != self._stamp(page, outline, kinds)
            is_wanted = page in focus() or not focus()
            if (is_stale and is_wanted) or not Path(self.get_outfilename(page)).exists():
                yield page

    def write(
        self,
        build_docnames: Iterable[str] | None,
        updated_docnames: Sequence[str],
        method: Literal["all", "specific", "update"] = "update",
    ) -> None:
        # Which pages are stale is known only now that the changed ones have been read.
        pages = self.get_outdated_docs() if method == "update" else build_docnames
        self._outline = _outline(self.env)
        super().write(pages and list(pages), [], "specific")

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        super().write_doc(docname, doctree)
        stamp = self._stamp(docname, self._outline, self.kinds)
        Ledger(self.app, "written").update({docname: (stamp, self.kinds)})

    def update_page_context(
        self, pagename: str, templatename: str, ctx: dict[str, Any], event_arg: Any
    ) -> None:
        self.kinds: list[str] = []
        ctx |= {"version": shared_assets(), "figure_kinds": self.kinds, "script_of": script_of}


def setup(app: Sphinx) -> None:
    app.add_builder(BookBuilder, override=True)
