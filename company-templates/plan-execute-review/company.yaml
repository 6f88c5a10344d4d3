name: Plan-Execute-Review
description: The smallest team that runs the loop. One agent plans, one builds and one judges.

settings:
  # For agents that name no model:
  # agent_model: sonnet

  # The score, out of 100, to reach.
  # threshold: 70
  # max_rounds: 3
