"""The site. `pages.assemble` turns a report into pages and files; only `plugin`, `theme` and `runner` know MkDocs."""
