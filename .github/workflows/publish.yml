# Publishes the dataset when a tag such as v1.0.0 is pushed.
# It needs the secret HF_TOKEN and the variable HF_REPO_ID; see docs/building.md.
name: Publish the dataset

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - run: triglot build --out build/dataset
      - name: Check that the tag is the dataset's version
        run: |
          version="v$(jq -r .version build/dataset/manifest.json)"
          if [ "$version" != "$GITHUB_REF_NAME" ]; then
            echo "The tag is $GITHUB_REF_NAME, but seeds/dataset.yaml says $version; make them agree." >&2
            exit 1
          fi
      - name: Publish
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
          HF_REPO_ID: ${{ vars.HF_REPO_ID }}
        run: triglot publish build/dataset "${HF_REPO_ID:?set the repository variable HF_REPO_ID to owner/name}"
