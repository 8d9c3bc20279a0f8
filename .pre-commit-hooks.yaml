# The hooks that pre-commit (https://pre-commit.com) offers from this repository. See docs/ci.md.

- id: check
  name: alp-playground check
  description: Report the problems of ALP projects and Aegis trees
  # A dangling reference is a warning, and pre-commit shows nothing of a hook that passes.
  entry: alp-playground check --max-warnings 0
  language: node
  # A change can break another file, and pre-commit does not tell a hook of deleted files.
  pass_filenames: false
  always_run: true

- id: fmt
  name: alp-playground fmt
  description: Format .alp files
  entry: alp-playground fmt
  # A file's name may start with a dash.
  args: [--]
  language: node
  files: \.alp$
  # Each process would read the whole project.
  require_serial: true

- id: check-docs
  name: alp-playground check-docs
  description: Report the problems of the ALP examples in Markdown, MDX and reStructuredText
  entry: alp-playground check-docs
  args: [--]
  language: node
  files: (?i)\.(md|mdx|markdown|rst)$
  require_serial: true
