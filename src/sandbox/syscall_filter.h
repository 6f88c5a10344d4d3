#pragma once

#include "domain/result.h"

namespace cadre {

// Writes a seccomp program that refuses what reaches past namespaces: typing into the user's terminal, the kernel's
// keyrings and log, and rare kinds of socket, such as those to a virtual machine's host.
Result<> writeSyscallFilter(int descriptor);

} // namespace cadre
