"""Reading a typed formula and marking it, in the page and in Python alike."""

import random

import pytest
import sympy as sp

from lsq.questions import Formula, check
from lsq.questions._model.text import literally

MODULE = "book/_theme/src/formula/judge.ts"
MARK = "(m, all, rules) => all.map((t) => ({ ...m.understand(t, rules), ...m.judge(t, rules) }))"
DATA = "x_i, y_i, n, xbar, ybar, S_xx, S_xy, S_yy"
LETTERS = "a, b, c, e, x, theta, a', delta in 0.2..4, beta_1"


def ask(key, symbols=LETTERS, left="Q", **more):
    more = {"mistakes": [("12345", "Slip.")], **more}
    return Formula(prompt="", left=left, symbols=symbols, key=key, hint="Hint.", **more)


@pytest.fixture
def marked(js):
    """Marks in Python, and checks that the page gives the same verdicts, words and readings."""

    def mark(question, *texts):
        verdicts = [check(question, typed) for typed in texts]
        pages = js(MODULE, MARK, texts, question.rules)
        for typed, ours, page in zip(texts, verdicts, pages, strict=True):
            if "problem" in page:
                expected = (None, literally(page["problem"]), "")
            else:
                words = f"{page['note']} {question.replies[page['match']]}".strip()
                expected = (page["match"] == 0, words, page["latex"])
            assert (ours.right, ours.feedback, ours.reading) == expected, typed
        return dict(zip(texts, verdicts, strict=True))

    return mark


SAME = {
    "2*a+3*b": ["2a+3b", "3 b + a*2", "Q = 2·a − (−3)×b", "=2a+3b.", "2,0a+3b"],
    "2*a*b": ["2ab", "2 ba", "(a+b)² - a^2 - b**2", "2(a)(b)", r"2\cdot{a}[b]", "ab÷.5", "ab/½"],
    "abs(e)": ["|e|", "sqrt(e^2)", "√e²", "Abs(-e)", "||e||", "|2e|/2", "(e^2)^0,5"],
    "abs(abs(a)-abs(b))": ["||a|-|b||", "|(|b| - |a|)|"],
    "(sin(theta))^2": ["sin^2 θ", "sin²θ", "1-cos(theta)^2", "(1 - cos 2theta)/2", r"Sin^2\theta"],
    "sin(2*theta)": ["sin 2theta", "sin2θ", "sin 2 theta", "2sinθcosθ", "2 sin theta cos theta"],
    "arctan(b)": ["tan^-1 b", "tan⁻¹(b)", "arcsin(b/sqrt(1+b^2))", "pi/2 - arccos(b/√(1+b²))"],
    "a/(b*c)": ["a/bc", "a/b/c", "a b^-1 c⁻¹"],
    "(a/b)*c": ["a/b c", "a/b*c", "a/(b)c", "a/b(c)"],
    "-(x^2)*a": ["-x^2a", "a*-x²", "-ax^2"],
    "beta_1/a' + delta": ["β₁/a′ + δ", "beta1/a’+delta", r"\beta_{1}/a' + exp(ln δ)"],
}
SAME_FOR_DATA = {
    "S_xy/S_xx": [
        "Sxy/Sxx",
        "S_{yx}/sxx",
        "sum((x_i-xbar)(y_i-ybar))/sum((x_i-xbar)^2)",
        "Σ(xᵢ−x̄)(yᵢ−ȳ)/Σ(xᵢ−x̄)²",
        "(n sum(xy) - sum(x)sum(y))/(n sum(x^2) - sum(x)^2)",
        "(sum xi yi - n xbar ybar)/(sum xi^2 - n x_bar^2)",
        r"\sum_{i=1}^{n} y_i (x_i - \bar{x}) / S_xx",
        "(mean(xy) - mean(x) mean(y))/(1/n sum_i (x[i] - bar x)**2)",
    ],
    "sum(x_i*y_i)/sum(x_i^2)": ["sum x_i y_i / sum x_i^2", "(Sxy + n xbar ybar)/(Sxx + n xbar²)"],
    "sum(y_i/x_i)": ["sum y_i/x_i", "sum 2*y/x / 2"],
    "0": ["sum(x_i - xbar)", "n ybar - sum y"],
    "y_i - x_i*sum(x_i*y_i)/sum(x_i^2)": ["y - sum(xy)/sum(x^2) x"],
}


@pytest.mark.parametrize("key", [*SAME, *SAME_FOR_DATA])
def test_an_equivalent_formula_is_right_however_it_is_typed(marked, key):
    question = ask(key, LETTERS if key in SAME else DATA)
    verdicts = marked(question, *(SAME | SAME_FOR_DATA)[key])
    assert {typed: v for typed, v in verdicts.items() if not v.right} == {}


@pytest.mark.parametrize(
    ("key", "symbols", "misses"),
    [
        ("|e|", "e", ["e", "-e", "sqrt(e)^2"]),
        ("x", "x", ["sqrt(x^2)", "arcsin(sin x)", "arctan(tan x)", "x + x^9/10^9", "exp(ln x)"]),
        ("|a b|", "a, b", ["a|b|", "ab", "sqrt(a)sqrt(b)"]),
        ("|a| + |b|", "a, b", ["|a + b|", "|a - b|"]),
        ("S_xy/sqrt(S_xx S_yy)", DATA, ["sqrt(Sxy^2/(Sxx Syy))", "Sxy/(Sxx Syy)"]),
        ("S_xy/|S_xy| sqrt(S_yy/S_xx)", DATA, ["sqrt(Syy/Sxx)"]),
        ("(b + sqrt(b^2 + 4c^2))/2c", "b, c", ["(b - √(b²+4c²))/2c", "b/2c + √((b/2c)^2 + 1)"]),
        ("S_xx/(n - 1)", DATA, ["Sxx/n", "Sxx/4", "sum(x^2)/(n-1)"]),
    ],
)
def test_a_formula_that_agrees_only_in_places_is_wrong(marked, key, symbols, misses):
    assert {v.right for v in marked(ask(key, symbols), *misses).values()} == {False}


def test_a_declared_range_decides_what_is_equivalent():
    assert check(ask("x", "x in 0.1..5"), "sqrt(x^2)").right


def test_a_known_mistake_gets_its_feedback_in_any_form(marked):
    question = ask("|a|", "a", mistakes=[("a", "Sign."), ("sqrt(a)", "Root.")])
    verdicts = marked(question, "2a - a", "a^(1/2)", "a^2", "ln a", "9^9^9^9")
    assert [v.feedback for v in verdicts.values()][:3] == ["Sign.", "Root.", "Hint."]
    assert "undefined" in verdicts["ln a"].feedback


def test_the_reader_is_shown_the_grouping(marked):
    shown = {
        "1/2n": r"\frac{1}{2 n}",
        "1/2 n": r"\frac{1}{2} n",
        "n^1/2": r"\frac{n^{1}}{2}",
        "sum(x)^2": r"\left(\sum x_{i}\right)^{2}",
        "sum(x-n)^2": r"\sum \left(x_{i}-n\right)^{2}",
        "sum x n": r"\left(\sum x_{i}\right) n",
        "1-(n-1)": r"1-\left(n-1\right)",
    }
    verdicts = marked(ask("n", DATA), *shown)
    assert {typed: v.reading.removeprefix("Q = ") for typed, v in verdicts.items()} == shown


def test_what_cannot_be_marked_is_told_why_and_gets_no_verdict(marked):
    reasons = {
        " ": "Type a formula",
        "2z": "“z” is not one of",
        "Sxz": "“Sxz” is not",
        "x_j": "You may use x_i, a, n and xbar.",
        "__import__('os')": "is not one of",
        "<b>": "has no meaning",
        r"\frac{a}{n}": "as a/b",
        r"2\dfrac an": "as a/b",
        r"{a \over n}": "as a/b",
        "a2": "a^2 or a",
        "1 1/2": "between 1 and 1",
        "asin n": "arcsin or a sin",
        "(a": "closing “)”",
        "|a": "closing “|”",
        "a)": "too many",
        "a+": "at the end",
        "a*/n": "before “/”",
        "2b - b": "cannot contain it",
        "n b = a": "just one formula",
        "b = a = n": "just one formula",
        "Sxx": "without S_xx",
        "x_i + a": "inside sum",
        "0.333a": "exact numbers",
        "a" * 201: "too long",
        "(" * 99 + "a" + ")" * 99: "too many layers",
        "Σ" * 199 + "x": "too many layers",
    }
    question = ask("a/3", "x_i, a, n, xbar, S_xx", left="b", without=["S_xx"])
    for typed, verdict in marked(question, *reasons).items():
        assert verdict.right is None, typed
        assert reasons[typed] in verdict.feedback


def test_the_longest_formulas_are_still_marked(marked):
    texts = ["n" * 200, "n/" * 99 + "n", "Σ" * 23 + "x", "½" * 200]
    assert {v.right for v in marked(ask("xbar", DATA), *texts).values()} == {False}


def test_repeating_the_left_side_is_no_answer(marked):
    question = ask("a^2 + 2ab + b^2", "a, b", left="(a + b)^2")
    verdicts = marked(question, "(b+a)²", "1(a+b)^2 + 0", "(a+b)^2 = b^2 + 2ab + a^2")
    assert [v.right for v in verdicts.values()] == [None, None, True]
    verdicts = marked(ask("2a", "a", left="dE/da"), "∂E/∂a = 2a", "dE/da")
    assert [v.right for v in verdicts.values()] == [True, None]


def expression(rng, depth):
    if depth == 0:
        return rng.choice([*sp.symbols("a b theta", real=True), sp.Rational(rng.randint(1, 9), 2)])
    u, v = expression(rng, depth - 1), expression(rng, rng.randrange(depth))
    forms = [lambda: u + v, lambda: u - v, lambda: u * v, lambda: u / (v + 7), lambda: -(u**2)]
    forms += [lambda: sp.sqrt(u**2 + 1), lambda: abs(u) * v, lambda: sp.sin(u), lambda: sp.atan(u)]
    return rng.choice(forms)()


def test_generated_expressions_have_the_values_that_sympy_gives(js):
    rng, base = random.Random(1), ask("a", "a, b, theta")
    points = [[sample[name] for name in ("a", "b", "theta")] for sample in base.rules["samples"]]
    for _ in range(60):
        formula = expression(rng, 4)
        function = sp.lambdify(sp.symbols("a b theta", real=True), formula, "math")
        base.rules["values"][0] = [function(*point) for point in points]
        typed = str(formula).replace("atan", "arctan")
        casual = typed.replace("**", "^").replace("*", " ").replace("theta", "θ").replace("-", "−")
        assert [v["match"] for v in js(MODULE, MARK, [typed, casual], base.rules)] == [0, 0], typed
        assert [check(base, answer).right for answer in (formula, casual)] == [True, True], typed


def test_the_page_and_python_agree_on_random_typing(marked):
    rng = random.Random(2)
    keys = [*"aaxxn2+-*/^(()) |²√Σ=,.'_", "sin", "y_i", "xbar", "Sxy", "0.5", "sum(", "θ"]
    texts = ["".join(rng.choices(keys, k=rng.randint(1, 7))) for _ in range(1500)]
    verdicts = marked(ask("2x_i", f"{DATA}, a, theta"), *texts)
    assert sum(verdict.right is not None for verdict in verdicts.values()) > 50


def test_sympy_sums_and_equations_are_read():
    i, n, slope = sp.symbols("i n Q")
    x, y = sp.IndexedBase("x"), sp.IndexedBase("y")
    question = ask("sum(x_i y_i)/sum(x_i - 1)^2", DATA)
    top, bottom = sp.Sum(x[i] * y[i], (i, 1, n)), sp.Sum((x[i] - 1) ** 2, (i, 0, n - 1))
    assert check(question, sp.Eq(slope, top / bottom)).right
    assert check(question, top / sp.Sum(x[i] - 1, (i, 1, n)) ** 2).right is False
    assert "all n points" in check(question, sp.Sum(x[i], (i, 2, n))).feedback
    assert "one formula" in check(question, [top]).feedback


@pytest.mark.parametrize(
    ("key", "symbols", "more", "words"),
    [
        ("S_xy", DATA, {"mistakes": [("sum(x_i (y_i - ybar))", "")]}, "cannot be told"),
        ("a", "a in 1..2", {"mistakes": [("|a|", "")]}, "cannot be told"),
        ("a + z", "a", {}, "“z” is not"),
        ("2Q", "a", {}, "cannot contain it"),
        ("sqrt(a - 2.9)", "a", {}, "Narrow the ranges"),
        ("a", "a, slope", {}, "does not declare"),
        ("a", "a = b, b = 2c, c", {}, "Declare b before a"),
        ("e", "x_i, e = x_i - 1", {}, "must end in _i"),
    ],
)
def test_a_question_that_cannot_be_marked_fairly_is_refused(key, symbols, more, words):
    with pytest.raises(ValueError, match=words):
        ask(key, symbols, **more)


def test_a_sum_of_squared_errors_is_typed_with_greek_names_or_letters(marked):
    question = ask("S_etaeta/S_epsilonepsilon", "S_etaeta in 1..3, S_epsilonepsilon in 1..3")
    right = ["S_etaeta/S_epsilonepsilon", "Setaeta/Sepseps", "Sηη/Sεε"]
    verdicts = marked(question, *right, "S_epseps/S_etaeta")
    assert [verdict.right for verdict in verdicts.values()] == [True, True, True, False]
    assert r"S_{\varepsilon\varepsilon}" in verdicts["Sηη/Sεε"].reading
