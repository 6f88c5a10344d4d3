name: Open-Source Maintainer
description: For a project that other people depend on. It reproduces reports, makes small compatible changes, keeps the documentation true and reviews strictly.

settings:
  reviewer: gatekeeper
  threshold: 80
  # max_rounds: 3
  # A release is supported for years.
  weights:
    correctness: 0.3
    code_quality: 0.15
    security: 0.2
    performance: 0.1
    maintainability: 0.25
