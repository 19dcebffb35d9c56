# Marks each problem in the seeds on its line of the pull request.
name: Validate the seeds

on:
  pull_request:
    paths: ["seeds/**", "schemas/**", "builder/**", "pyproject.toml"]

permissions:
  contents: read

concurrency:
  group: validate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  validate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
      - run: python -m pip install .
      - run: triglot validate --format github
