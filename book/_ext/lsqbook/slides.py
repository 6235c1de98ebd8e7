"""The directives `slide`, `vote` and `notes`, and the deck that a chapter's slides become."""

import ast
import json
import re
from html import escape, unescape
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from myst_nb.core.variables import render_variable_outputs
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from lsqbook import handouts
from lsqbook.faults import report
from lsqbook.markup import PageDirective, Tag, of_class, tag
from lsqbook.own_points import read_columns
from lsqbook.pages import figure_kinds, prerender

_OWN_CONTROLS = ["own_line", "residuals"]
_taken: dict[str, tuple[list[Tag], list[Tag]]] = {}
"""The slides and the worksheet taken out of a page as it is resolved, until it is written."""


class Notes(PageDirective):
    """What the lecturer says."""

    def run(self) -> list[nodes.Node]:
        return [tag("aside", *self.parse_content_to_nodes(), css="notes")]


class Slide(PageDirective):
    """One idea: a title over words, a chapter's figure, a CSV file's points or any expression."""

    required_arguments = 1
    option_spec = {  # noqa: RUF012
        **dict.fromkeys(
            ["figure", "state", "show", "csv", "x", "y"], directives.unchanged_required
        ),
        "minutes": directives.positive_int,
    }

    def title(self) -> Tag:
        return tag("h2", *self.inline(self.arguments[0]))

    def words_and_notes(self) -> tuple[list[nodes.Node], nodes.Node]:
        *words, notes = self.parse_content_to_nodes() or [tag("p")]
        if not isinstance(notes, Tag) or "notes" not in notes["classes"]:
            raise self.error("A slide ends with its notes.")
        if minutes := self.options.get("minutes"):
            start = self.env.metadata[self.env.docname].get("minutes", 0)
            end = self.env.metadata[self.env.docname]["minutes"] = start + minutes
            notes.insert(0, tag("p", tag("strong", f"Minutes {start} to {end}.")))
        return words, notes

    def facts(self) -> dict[str, str]:
        """Return the attributes of each section that this slide becomes."""
        serial, minutes = self.env.new_serialno("slide"), self.options.get("minutes", 0)
        return {"data_slide": str(serial), "data_minutes": str(minutes)}

    def own_figure(self, name: str) -> nodes.raw:
        """Return a figure of a file's points, which is on this slide and not in the chapter."""
        file = Path(self.env.relfn2path(name)[1])
        self.env.note_dependency(str(file))
        try:
            (x, y), points = read_columns(file, self.options.get("x"), self.options.get("y"))
        except ValueError as error:
            raise self.error(f"{name}: {error}") from error
        data = f"_f.presets.preset({points}, x_label={x!r}, y_label={y!r})"
        start = {"name": f"csv-{self.lineno}", "lines": ["ols"], "controls": _OWN_CONTROLS}
        figure = f"_f.FitFigure({data}, **{start} | {self.options.get('state', {})})"
        shown = self.evaluate(f"import lsq.widgets.fit as _f; {figure}._repr_html_()")
        return nodes.raw("", ast.literal_eval(shown[-1].data["text/plain"]), format="html")

    def exhibit(self) -> list[nodes.Node]:
        if "csv" in self.options:
            return [self.own_figure(self.options["csv"])]
        if "figure" in self.options:
            source = f"__import__('json').dumps({self.options.get('state', '{}')}, default=list)"
            state = self.evaluate(f"__import__('IPython').display.Pretty({source})")[-1]
            data = {"data_name": self.options["figure"], "data_state": state.data["text/plain"]}
            return [tag("div", css="slide-figure", **data)]
        if "show" in self.options:
            outputs, (source, line) = self.evaluate(self.options["show"]), self.get_source_info()
            shown = render_variable_outputs(
                outputs, self.state.document, line, source, inline=False
            )
            return [tag("div", *shown, css="slide-exhibit")]
        return []

    def run(self) -> list[nodes.Node]:
        words, notes = self.words_and_notes()
        body = tag("div", *words, css="slide-words")
        parts = self.title(), *self.exhibit(), body, notes
        return [tag("section", *parts, css="slide", **self.facts())]


class Vote(Slide):
    """A question with its options, then a slide on which a figure settles it."""

    option_spec = {**Slide.option_spec, "right": directives.positive_int}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        (*words, options), notes = self.words_and_notes()
        if not isinstance(options, nodes.bullet_list) or not {"figure", "csv"} & set(self.options):
            raise self.error("A vote needs a list of options, and a :figure: that settles it.")
        right = self.options.get("right", 0)
        if not 1 <= right <= len(options):
            raise self.error("Say which option is :right:, counting from 1.")
        texts = [item.children[0].deepcopy().children for item in options.children]
        answer = tag("p", tag("strong", f"{'ABCDEF'[right - 1]}. "), *texts[right - 1])
        ballot = tag("ol", *options.children, css="ballot")
        question = tag("div", *words, ballot, css="slide-words")
        verdict = tag("div", answer, css="slide-words fragment")
        settled, facts = (*self.exhibit(), verdict, notes.deepcopy()), self.facts()
        return [
            tag("section", self.title(), question, notes, css="slide vote", **facts),
            tag("section", self.title(), *settled, css="slide", **facts),
        ]


def _take_slides(app: Sphinx, doctree: nodes.document, page: str) -> None:
    slides, worksheets = _taken[page] = of_class(doctree, "slide"), of_class(doctree, "worksheet")
    if worksheets and not slides:
        report(app, page, "A worksheet prints with slides, and this page has none.", "{worksheet}")
    for node in slides + worksheets:
        node.parent.remove(node)


def _with_figures(app: Sphinx, slides: str, body: str, page: str) -> str:
    """Put a copy of the chapter's figure, in the slide's state, wherever a slide names one."""
    pattern = r'<figure [^>]*?data-kind="(\w+)" id="figure-([^"]+)" data-snapshot="([^"]*)"'
    figures = {name: (kind, snapshot) for kind, name, snapshot in re.findall(pattern, body)}

    def copy(match: re.Match[str]) -> str:
        name, state = match[1], json.loads(unescape(match[2]))
        if name not in figures:
            report(
                app,
                page,
                f"A slide shows {name!r}, not one of {list(figures)}.",
                f":figure: {name}",
            )
            return ""
        kind, snapshot = figures[name][0], json.loads(unescape(figures[name][1]))
        if unknown := set(state) - set(snapshot["inputs"]):
            report(
                app,
                page,
                f"A slide sets {unknown}, not a control of {name!r}.",
                f'"{min(unknown)}":',
            )
        snapshot["state"] |= state
        data = f'data-kind="{kind}" data-snapshot="{escape(json.dumps(snapshot))}"'
        return f'<figure class="lsq-figure" id="figure-{name}-{match.start()}" {data}></figure>'

    return re.sub(
        r'<div class="slide-figure" data-name="(.*?)" data-state="(.*?)"></div>', copy, slides
    )


def _write_lecture(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    """Write the deck and its paper copies beside the chapter, whose relative links then hold."""
    builder, taken = app.builder, _taken.pop(page, ([], []))
    assert isinstance(builder, StandaloneHTMLBuilder)
    slides, worksheet = ("".join(builder.render_partial(n)["fragment"] for n in k) for k in taken)
    if not slides:
        return

    def write(form: str, template: str, parts: dict[str, Any]) -> str:
        path = Path(app.outdir) / f"{page}-{form}.html"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(builder.templates.render(template, context | parts), encoding="utf-8")
        return path.name

    slides = _with_figures(app, slides, context["body"], page)
    deck = prerender(app, page, "slides", slides)
    names = {
        form: write(form, "handout.html", {**parts, "copy": form, "figure_kinds": []})
        for form, parts in handouts.copies(app, page, slides, worksheet, deck).items()
    }
    context["handout"] = names["handout"]
    parts = {"slides": deck, "figure_kinds": figure_kinds(slides), "notes": names["notes"]}
    context["deck"] = write("slides", "deck.html", parts)


def setup(app: Sphinx) -> None:
    app.add_directive("slide", Slide)
    app.add_directive("vote", Vote)
    app.add_directive("notes", Notes)
    app.connect("doctree-resolved", _take_slides)
    app.connect("html-page-context", _write_lecture, priority=400)
