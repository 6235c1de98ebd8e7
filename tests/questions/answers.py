"""The property that every generator must have, given an independent way to answer it."""

import re
from collections import Counter

from lsq.questions import Number, generators

SEEDS = range(200)
UNFINISHED = re.compile(r"\bnan\b|\binf\b|np\.float|\bNone\b|\d\.\d{7}|[-+−] [-−]\d|\d[eE][-+]\d")


def texts(question):
    if isinstance(question, Number):
        replies = [*(words for _, words in question.mistakes), question.hint, question.praise]
    else:
        replies = [words for option in question.options for words in (option.text, option.feedback)]
    return [question.prompt, question.solution, *replies]


def check_number(question, answer):
    assert abs(question.key - answer) < 0.01 * question.tolerance
    for value, _ in question.mistakes:  # even once the reader has rounded it
        assert abs(round(value, question.places) - question.key) > question.tolerance


def check_generator(name, answer):
    """`answer(**facts)` gives the number, or else words that only the right option has."""
    (source,) = generators(name)
    variants = [source.variant(seed) for seed in SEEDS]
    for question in variants:
        found = answer(**question.facts)
        if isinstance(question, Number):
            check_number(question, found)
        else:
            assert [found in o.text for o in question.options] == [
                o.right for o in question.options
            ], (found, question.prompt)
        assert question.solution
    for text in dict.fromkeys(text for question in variants for text in texts(question)):
        assert text.count("$") % 2 == 0, text
        assert not UNFINISHED.search(re.sub(r"(?s)```.*?```", "", text)), text
    assert len({(q.prompt, q.picture and q.picture.svg) for q in variants}) >= 40
    keys = Counter(
        round(q.key, q.places)
        if isinstance(q, Number)
        else [o.right for o in q.options].index(True)
        for q in variants
    )
    assert max(keys.values()) < 0.62 * len(SEEDS), "One answer is nearly always right."
