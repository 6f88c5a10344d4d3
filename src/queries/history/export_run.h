#pragma once

#include "domain/run_state.h"
#include "domain/secrets.h"
#include "system/paths.h"

#include <functional>
#include <stop_token>

namespace cadre {

class LogReader;

enum class ExportFormat { Html, Markdown };
constexpr auto enumNames(ExportFormat)
{
    return std::array{"html", "markdown"};
}

// HTML is one page, which replaces a file at `target`. Markdown is a folder, which must be new or empty.
// One that is stopped fails, and writes nothing.
Result<> exportRun(const CompanyPaths &paths, const QString &id, ExportFormat format, const QString &target,
                   const std::stop_token &stop = {});

// Each masks all that it writes.
Result<> writeHtmlPage(const CompanyPaths &paths, const RunState &run, const SecretMask &mask, const QString &file,
                       const std::stop_token &stop);
Result<> writeMarkdownFolder(const CompanyPaths &paths, const RunState &run, const SecretMask &mask,
                             const QString &folder, const std::stop_token &stop);

Result<> checkNotStopped(const std::stop_token &stop);
// To the end of the transcript, or fails as soon as it is stopped.
Result<> exportEvents(LogReader &transcript, const std::stop_token &stop,
                      const std::function<void(const Event &)> &visit);

// The five marks of a review, each with its name.
QList<std::pair<QString, double>> marksOf(const Scores &scores);

} // namespace cadre
