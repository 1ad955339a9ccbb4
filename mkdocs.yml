# The theme and its extensions. The `rulebook` plugin supplies the pages, the navigation and
# the site's name, one language at a time: see docs/manual/architecture.md.
site_name: rulebook
use_directory_urls: false

theme:
  name: material
  custom_dir: docs/theme
  font: false
  favicon: assets/img/knot.svg
  logo: assets/img/knot.svg
  features:
    - navigation.tabs
    - navigation.sections
    - navigation.indexes
    - navigation.prune
    - navigation.footer
  palette: { scheme: default, primary: custom, accent: custom }

plugins:
  - rulebook

markdown_extensions:
  - toc:
      toc_depth: 2

validation:
  links:
    anchors: warn
    unrecognized_links: warn

# On every page, joined into one file each.
extra:
  styles: [theme, book, house, figure, full-screen, terms, search, print]
  scripts: [every-page]

watch:
  - diagrams
