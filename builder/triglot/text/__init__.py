"""Text in any language: tags, tokens and the language check."""
