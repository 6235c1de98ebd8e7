# Needs only Python 3.11 or later. Everything else goes into .venv and node_modules.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Our matrices are small, and spare threads would only spin.
ONE_THREAD := OPENBLAS_NUM_THREADS=1
PYTEST := $(ONE_THREAD) $(BIN)/pytest
ON_THE_SITE := tests/book tests/browser
# Linux's batch policy keeps a browser's many threads from interrupting each other.
BATCH = $(shell chrt --batch 0 true 2>/dev/null && echo chrt --batch 0)
TOGETHER = $(MAKE) --no-print-directory --jobs=3 --keep-going
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Containers often set this, and every kernel and worker would then compile the package afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve book preview lab pdf check test spare-check lint lint-python lint-web bundle unit format benchmark requirements clean

serve: book
	@echo "The book is at http://127.0.0.1:$(PORT)/"
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

book: .venv/book
	$(ONE_THREAD) $(BIN)/python -m scripts.build

preview: .venv/book
	$(ONE_THREAD) $(BIN)/python -m scripts.preview $(or $(PAGE),$(error Name a page: make preview PAGE=line))

# The notebooks are copied, so that a later build never overwrites your work in them.
lab: book
	mkdir -p notebooks
	for file in _build/html/notebooks/*; do [ -e notebooks/$${file##*/} ] || cp $$file notebooks; done
	$(BIN)/jupyter lab notebooks

# The second build only puts the PDF in the site and its zip, and links to it.
pdf: .venv/test book
	$(BIN)/python -m scripts.browsers chromium
	$(BIN)/python -m scripts.pdf
	$(BIN)/jupyter-book build . --quiet

# Everything that needs neither the built site nor a browser.
check: bundle
	@$(TOGETHER) lint-python lint-web unit

# The build keeps one core busy, and everything waits for it, so `check` gives way to it.
# Browser tests spend a third of their time waiting, so four workers keep two cores busy. Six are slower.
test: bundle
	$(BIN)/python -m scripts.browsers
	@$(TOGETHER) book spare-check
	$(BATCH) env $(PYTEST) -n 4 $(ON_THE_SITE)

spare-check:
	@nice -n 19 $(MAKE) --no-print-directory check

lint: bundle
	@$(TOGETHER) lint-python lint-web

# The steps that run together all need this one, which also installs the npm packages.
bundle: .venv/test
	$(BIN)/python scripts/frontend.py bundle

unit:
	$(PYTEST) -n 2 $(addprefix --ignore=,$(ON_THE_SITE))

lint-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-web:
	$(BIN)/python scripts/frontend.py check

format: .venv/test
	$(BIN)/ruff format .
	$(BIN)/python scripts/frontend.py format

benchmark: .venv/benchmark book
	$(BIN)/python -m scripts.browsers chromium
	@missed=0; for name in $(basename $(notdir $(wildcard benchmarks/[a-z]*.py))); do \
	  $(ONE_THREAD) $(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

# Pins the dependencies declared in pyproject.toml, for every platform and Python version.
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make requirements"
requirements: $(BIN)/python
	$(BIN)/pip install --quiet uv
	echo "-e .[book]" | $(PIN) - -o requirements.txt
	grep == requirements.txt | $(PIN) pyproject.toml --extra test -c - -o tests/requirements.txt
	$(PIN) pyproject.toml --extra benchmark -c tests/requirements.txt -o benchmarks/requirements.txt

clean:
	rm -rf _build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/book: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	touch $@

.venv/test: tests/requirements.txt .venv/book
	$(BIN)/python -m pip install --quiet -r $<
	touch $@

.venv/benchmark: benchmarks/requirements.txt .venv/test
	$(BIN)/python -m pip install --quiet -r $<
	touch $@
