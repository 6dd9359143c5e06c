PYTHON ?= python3
GAME ?= ticket-to-ride
BIN := .venv/bin

.PHONY: play serve test test-lowest lint bench

play: .venv/installed
	@$(BIN)/cardforge play $(GAME) $(ARGS)

serve: .venv/installed
	@$(BIN)/cardforge serve $(ARGS)

# Many tests start a process, and some systems tell Python to keep no bytecode.
test: .venv/installed-test
	@$(BIN)/python -m compileall -q cardforge games
	$(BIN)/pytest -q -rfEs -n auto --dist worksteal $(ARGS)

# The tests, with the oldest version of each library that pyproject.toml allows.
test-lowest: .venv/installed-lowest
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable '.[test]'
	.venv/lowest/bin/pytest -q -n auto $(ARGS)

lint: .venv/installed-test .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
ifeq ($(shell command -v npm),)
	@echo "There is no npm, so the scripts' types were not checked."
else
	npm exec --yes --package typescript@5 -- tsc --noEmit --allowJs --checkJs --strict --target es2023 --module es2022 \
		--lib es2023,dom,dom.iterable cardforge/web/static/scripts/main.js cardforge/lab/printing/templates/fit.js
endif

bench: .venv/installed-bench
	$(BIN)/python -m compileall -q cardforge games
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/search_speed.py
	$(BIN)/python benchmarks/commands.py
	$(BIN)/python benchmarks/growth.py
	$(BIN)/python benchmarks/server_growth.py
	$(BIN)/python benchmarks/longest_path.py
	$(BIN)/python benchmarks/settlement.py
	$(BIN)/python benchmarks/stations.py
	$(BIN)/python benchmarks/server.py
	$(BIN)/python benchmarks/research.py

# An editable install points at one folder, so a moved or copied checkout needs a new one.
ifneq ($(shell $(BIN)/python -c "print(open('.venv/installed').read())" 2>/dev/null),$(CURDIR))
.PHONY: .venv/installed
endif

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardforge needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv ..."
	@$(PYTHON) -m venv --clear .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@printf '%s' "$(CURDIR)" > $@

.venv/installed-%: .venv/installed
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
