name: Solo Dev Shop
description: Eight agents for one person's product, from the first spec to the release notes.

settings:
  # For agents that name no model:
  # agent_model: sonnet

  # The score, out of 100, to reach.
  # threshold: 70
  # max_rounds: 3
  max_concurrent_agents: 4
