/** The page around the text: its menu, its theme, and the boxes that scroll sideways. */

export function startMenu(): void {
  const menu = document.getElementById("contents");
  menu?.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a") && menu.matches(":popover-open")) menu.hidePopover();
  });
  const here = menu?.querySelector<HTMLElement>(".toctree-l1.current");
  menu?.addEventListener("toggle", () => {
    if (here) menu.scrollTop = here.offsetTop - menu.clientHeight / 4;
  });
}

export function startThemeButton(): void {
  document.querySelector(".theme-button")?.addEventListener("click", () => {
    const root = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = system === "dark" ? "light" : "dark";
    root.dataset.theme = root.dataset.theme === other ? "auto" : other;
    try {
      localStorage.setItem("lsq-theme", root.dataset.theme);
    } catch {
      // Storage is blocked, so the choice lasts only for this page.
    }
  });
}

/** A box takes the keyboard's focus only while it has something to scroll. */
export function startScrollBoxes(root: ParentNode = document): void {
  const boxes = root.querySelectorAll("pre, div.math, .lsq-step-math, .table-box");
  const update = () => {
    const overflows = [...boxes].map((box) => box.scrollWidth > box.clientWidth);
    boxes.forEach((box, i) => {
      if (overflows[i]) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
    });
  };
  const observer = new ResizeObserver(update);
  for (const box of boxes) observer.observe(box);
  document.fonts.addEventListener("loadingdone", update);
}
