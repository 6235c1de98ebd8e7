"""The front door: the story, cards, the gallery, and share images. See docs/front-door.md."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lsqbook.front import cards, sharing, story
from lsqbook.front.site import Site
from lsqbook.markup import of_class


def _note_styles(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    kinds = ("story", "made", "start")
    context["is_front"] = doctree is not None and any(of_class(doctree, css) for css in kinds)


def _finish(app: Sphinx, error: Exception | None) -> None:
    """These are made from the pages as written, by every build, so that they are never stale."""
    if error is None:
        site = Site(app)
        cards.fill(site)
        sharing.write(site)
        site.save()


def setup(app: Sphinx) -> None:
    for module in (story, cards, sharing):
        module.setup(app)
    app.connect("html-page-context", _note_styles)
    app.connect("build-finished", _finish, priority=400)
