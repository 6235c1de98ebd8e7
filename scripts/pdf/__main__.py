from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from scripts.pdf.book import print_book
from scripts.pdf.leaves import read_edition

build = Path(__file__).resolve().parents[2] / "_build"
output = build / "least-squares-least-circles.pdf"
with sync_playwright() as playwright:
    output.write_bytes(print_book(launch(playwright), read_edition(build / "html")))
print(output)
