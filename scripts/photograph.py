"""Build some pages, and photograph them as a reader would see them, into _build/pictures.

python -m scripts.photograph book/orthogonal/least-circles.md [--whole] [--views 360-dark ...]

They are built apart from the site, as a course of those pages alone, and are numbered as such.
"""

import argparse
import io
import shutil
import sys
from pathlib import Path

import yaml
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from scripts.build import ROOT
from scripts.chromium import launch, new_page
from scripts.preview import build, page_file

PICTURES = ROOT / "_build" / "pictures"
COURSE = ROOT / "_build" / "photographed"
SITE = COURSE / "_build" / "html"
BIBLIOGRAPHY = "book/appendix/bibliography"
VIEWS = ["1280-light", "1280-dark", "360-light", "360-dark"]
STRIP = 1500
SLIDE = {"width": 1280, "height": 720}


def build_alone(pages: list[Path]) -> bool:
    """Build a course of these pages and the bibliography, and say whether it has no faults."""
    whole = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    wanted = dict.fromkeys([*(page.with_suffix("").as_posix() for page in pages), BIBLIOGRAPHY])
    root = whole["root"] if whole["root"] in wanted else BIBLIOGRAPHY
    parts = []
    for name in (name for name in wanted if name != root):
        is_numbered = any(
            part.get("numbered") and {"file": name} in part["chapters"] for part in whole["parts"]
        )
        parts.append({"numbered": int(is_numbered), "chapters": [{"file": name}]})
    COURSE.mkdir(parents=True, exist_ok=True)
    (COURSE / "_toc.yml").write_text(yaml.safe_dump(whole | {"root": root, "parts": parts}))
    sources = [Path(f"{name}.md") for name in wanted]
    return build(sources, "--toc", str(COURSE / "_toc.yml"), "--path-output", str(COURSE))


def photograph(browser: Browser, source: Path, width: int, theme: str, whole: bool) -> None:
    """Save the page's figures or, if `whole`, all of it with its solutions open."""
    page, problems = new_page(browser, width, color_scheme=theme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": STRIP})
    page.goto((SITE / source.with_suffix(".html")).as_uri())
    page.add_style_tag(content=".masthead { position: static } #contents { display: none }")
    page.evaluate("document.querySelectorAll('.solution').forEach(s => s.open = true)")
    if whole:
        strips = []
        height = page.evaluate("document.documentElement.scrollHeight")
        page.add_style_tag(content=f"body {{ padding-bottom: {STRIP}px }}")
        for top in range(0, height, STRIP):
            page.evaluate(f"scrollTo(0, {top})")
            strips.append(page.screenshot())
    else:
        strips = [figure.screenshot() for figure in page.locator("main figure").all()]
    stem = f"{source.stem}-{width}-{theme}-{'page' if whole else 'figures'}"
    _save_sheets(strips, 4 if width < 600 else 1 if whole else 2, PICTURES / stem)
    page.context.close()
    for problem in problems:
        print(f"{source}: {problem}")


def photograph_slides(browser: Browser, source: Path, theme: str) -> None:
    """Save the slides at half size, each with all its steps revealed."""
    page, _ = new_page(browser, viewport=SLIDE, color_scheme=theme, device_scale_factor=0.5)
    page.goto((SITE / f"{source.with_suffix('')}-slides.html").as_uri() + "?fragments=false")
    page.locator(".reveal.ready").wait_for()
    slides = []
    for _slide in page.locator("section.slide").all():
        slides.append(page.screenshot())
        page.keyboard.press("PageDown")
    _save_sheets(slides, 2, PICTURES / f"{source.stem}-{theme}-slides", down=4)
    page.context.close()


def _save_sheets(pictures: list[bytes], across: int, stem: Path, down: int = 1) -> None:
    """Set small pictures in a grid."""
    images = [Image.open(io.BytesIO(picture)) for picture in pictures]
    for number, start in enumerate(range(0, len(images), across * down), 1):
        batch = images[start : start + across * down]
        width, height = (max(image.size[axis] for image in batch) + 10 for axis in (0, 1))
        sheet = Image.new("RGB", (width * min(across, len(batch)), height * down), "grey")
        for i, image in enumerate(batch):
            sheet.paste(image, (width * (i % across), height * (i // across)))
        sheet.save(f"{stem}-{number:02}.png", compress_level=1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build and photograph some pages of the book.")
    parser.add_argument("pages", nargs="+", type=page_file)
    parser.add_argument("--whole", action="store_true", help="the text too, not only the figures")
    parser.add_argument("--slides", action="store_true", help="the slides, not the page")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=VIEWS)
    arguments = parser.parse_args()
    print(f"Building {', '.join(page.stem for page in arguments.pages)} first…", flush=True)
    if not build_alone(arguments.pages):
        sys.exit(1)
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for page in arguments.pages:
            for width, theme in (view.split("-") for view in arguments.views):
                if arguments.slides:
                    photograph_slides(browser, page, theme)
                else:
                    photograph(browser, page, int(width), theme, arguments.whole)
    print(*sorted(PICTURES.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
