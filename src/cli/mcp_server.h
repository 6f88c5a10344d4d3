#pragma once

#include "cli/toolbox.h"

namespace cadre::cli {

// Speaks the Model Context Protocol on stdin and stdout, until stdin has ended and every request has its answer.
// From then on, none waits for a run.
void serveMcp(Toolbox &toolbox);

} // namespace cadre::cli
