- id: triglot-validate
  name: triglot validate
  description: Checks the changed items, translations, packs and tasks.
  entry: triglot validate
  language: python
  files: ^seeds/.+\.ya?ml$
  require_serial: true
