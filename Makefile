PYTHON ?= python3
GAME ?= ticket-to-ride
BIN := .venv/bin

.PHONY: play test lint

play: .venv/installed
	@$(BIN)/cardforge play $(GAME) $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# An editable install points at one folder, so a moved or copied checkout needs a new one.
ifneq ($(shell $(BIN)/python -c "print(open('.venv/installed').read())" 2>/dev/null),$(CURDIR))
.PHONY: .venv/installed
endif

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardforge needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv ..."
	@$(PYTHON) -m venv --clear .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[test]'
	@printf '%s' "$(CURDIR)" > $@

.venv/installed-lint: .venv/installed
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[test,lint]'
	@touch $@
