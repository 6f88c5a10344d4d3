name: Mixed Vendors
description: Sends each type of task to the cheapest model on this machine that does it well, with another as its fallback. It works with one CLI, and saves more with several.

settings:
  planner: router
  developer: builder
  reviewer: judge
  threshold: 75
  # max_rounds: 3
  max_concurrent_agents: 6
  routing:
    # The first choice that works on this machine gets the task, and the next takes over if it fails.
    # Where none does, the agent's own engine is used. `cadre route` shows the choices.
    # To have deepseek, add it with `cadre models add`.
    table:
      simple_edit: [gemini/gemini-2.5-flash, deepseek, claude/haiku, codex, claude/sonnet]
      boilerplate: [deepseek, gemini/gemini-2.5-flash, claude/haiku, codex, claude/sonnet]
      docs: [deepseek, gemini/gemini-2.5-flash, claude/haiku, codex, claude/sonnet]
      implementation: [deepseek, claude/sonnet, codex, gemini/gemini-2.5-pro, claude/opus]
      test: [codex, deepseek, claude/sonnet, gemini/gemini-2.5-pro, claude/opus]
      refactor: [claude/sonnet, codex, deepseek, gemini/gemini-2.5-pro, claude/opus]
      debug: [claude/opus, codex, gemini/gemini-2.5-pro, claude/sonnet]
      architecture: [claude/opus, codex, gemini/gemini-2.5-pro, claude/sonnet]
