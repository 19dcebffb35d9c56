# For this repository, with its own copy of Triglot. Others use the hook in .pre-commit-hooks.yaml.
repos:
  - repo: local
    hooks:
      - id: triglot-validate
        name: triglot validate
        entry: .venv/bin/triglot validate
        language: system
        files: ^seeds/.+\.ya?ml$
        require_serial: true
