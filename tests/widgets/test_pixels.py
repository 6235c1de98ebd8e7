"""How the kit writes a length into a drawing."""

import numpy as np


def test_a_length_is_written_to_one_decimal(js):
    rng = np.random.default_rng(0)
    lengths = [0, -0.04, 0.96, -7, *(rng.normal(size=500) * 10 ** rng.uniform(-2, 7, 500))]
    written = js("lsq/widgets/_web/kit/dom.ts", "(m, all) => all.map(m.tenths)", lengths)
    assert written == [f"{length:z.1f}".removesuffix(".0") for length in lengths]


def test_a_length_far_off_the_plot_is_still_a_number(js):
    written = js("lsq/widgets/_web/kit/dom.ts", "(m, all) => all.map(m.tenths)", [-3e12, 1e300])
    assert [float(text) for text in written] == [-3e12, 1e300]
