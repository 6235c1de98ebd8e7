"""A drawing that stands by itself in a page, whichever way it was drawn."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Picture:
    """A drawing as inline SVG, with the words that stand in for it and its caption.

    The book's prose refers to a picture by its `name`.
    """

    svg: str
    alt: str
    caption: str
    name: str = ""

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def _repr_html_(self) -> str:
        caption = f"<figcaption>{escape(self.caption)}</figcaption>"
        anchor = f' id="picture-{escape(self.name)}"' if self.name else ""
        return f'<figure class="lsq-picture"{anchor}>{self.svg}{caption}</figure>'
