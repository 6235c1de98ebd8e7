/** Fetches search, its highlighting and definitions, each only when it is wanted. */

export function startFinding(): void {
  const search = document.getElementById("search");
  if (search?.dataset.index) void import("./search").then((m) => m.startSearch(search));
  if (/[?&]mark=/.test(location.search)) void import("./landing").then((m) => m.land());
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.term")) {
    link.ariaHasPopup = "dialog";
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      import("./definition").then((m) => m.define(link)).catch(() => location.assign(link.href));
    });
  }
}
