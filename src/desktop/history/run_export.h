#pragma once

#include "queries/history/export_run.h"

namespace cadre {

class Banner;

// Asks where to save the run, and saves it in the background. `notice` offers to stop that, and says how it went.
void askToExport(Banner *notice, const CompanyPaths &paths, const QString &run, ExportFormat format);

} // namespace cadre
