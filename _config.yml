title: Least Squares, Least Circles
author: The authors of Least Squares, Least Circles
only_build_toc_files: false
# Sphinx would look through all of these on every build.
exclude_patterns: [.git, .venv, .*_cache, lsq, node_modules, tests]

bibtex_bibfiles: [book/references.bib]

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath, smartquotes]

latex:
  use_jupyterbook_latex: false

sphinx:
  recursive_update: true
  extra_extensions: [sphinx.ext.autodoc, sphinx.ext.napoleon]
  local_extensions:
    lsqbook: book/_ext
  config:
    # With false, the site and the PDF hold no solutions. LSQ_SOLUTIONS=no does the same for one build.
    lsq_solutions: true
    html_theme: lsq
    # The extension numbers the figures. Sphinx would load every page on every build to do so.
    numfig: false
    html_use_index: false
    html_domain_indices: false
    html_copy_source: false
    # A class lists what it inherits, unless that comes from one of these, which have entries.
    autodoc_default_options: {members: true, inherited-members: "LineFit,Regression,Question,ValueError"}
    autodoc_member_order: bysource
    autodoc_typehints: none
    default_role: py:obj
    napoleon_use_param: false
    napoleon_use_rtype: false
    toc_object_entries: false
    bibtex_reference_style: author_year
    bibtex_default_style: plain
    # Cells run while a page is read, so that the prose between them can quote their results.
    nb_execution_mode: inline
    nb_eval_name_regex: "."
    nb_execution_timeout: 120
    nb_output_stderr: error
    nb_merge_streams: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    # A figure's HTML form stands in for the widget, which would need a kernel.
    nb_mime_priority_overrides: [["*", "application/vnd.jupyter.widget-view+json", null]]
    nb_ipywidgets_js: {}
