"""Working a `.lsq-run`: a cell or a coding exercise."""

PATIENCE = 180_000
_CODE = """root => root.querySelector(".cm-content")
  ? [...root.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")
  : root.querySelector("pre").textContent.trimEnd()"""
_FINISHED = """(root, patience) => new Promise((finish, fail) => {
  const look = () => root.matches("[data-open]:not([data-busy])") && finish();
  // An editor opens a moment before its run begins.
  new MutationObserver(() => setTimeout(look)).observe(root, { attributes: true });
  look();
  setTimeout(fail, patience, new Error("The run did not finish."));
})"""


def field(task):
    """The editor, which a press on the listing opens."""
    task.locator(".highlight > pre, .cm-content").first.click()
    return task.get_by_role("textbox")


def write(task, code):
    field(task).press("ControlOrMeta+a")
    task.page.keyboard.insert_text(code)
    expect_code(task, code)


def code_in(task):
    return task.evaluate(_CODE)


def expect_code(task, code):
    test = f"([root, code]) => ({_CODE})(root) === code"
    task.page.wait_for_function(test, arg=[task.element_handle(), code], polling=50)


def finished(task):
    """Playwright's own waits look again only after a pause, which grows to a second."""
    task.evaluate(_FINISHED, PATIENCE)
    return task.locator(".lsq-run-output")


def run(task, code=None, action="run"):
    if code is not None:
        write(task, code)
    task.locator(f"[data-action={action}]").click()
    return finished(task)
