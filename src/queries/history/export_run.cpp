#include "queries/history/export_run.h"

#include "queries/queries.h"
#include "store/log_reader.h"
#include "system/environment.h"

namespace cadre {

Result<> exportRun(const CompanyPaths &paths, const QString &id, ExportFormat format, const QString &target,
                   const std::stop_token &stop)
{
    const auto write = format == ExportFormat::Html ? writeHtmlPage : writeMarkdownFolder;
    return write(paths, TRY(currentRun(paths, id)), SecretMask(currentEnvironment()), target, stop);
}

Result<> checkNotStopped(const std::stop_token &stop)
{
    return stop.stop_requested() ? fail(Tr::tr("The export was stopped. Nothing was written.")) : Result<>();
}

Result<> exportEvents(LogReader &transcript, const std::stop_token &stop,
                      const std::function<void(const Event &)> &visit)
{
    constexpr qint64 eventsAtOnce = 256;
    while (!stop.stop_requested()) {
        const QList<Event> events = TRY(transcript.read(eventsAtOnce));
        if (events.isEmpty())
            break;
        std::ranges::for_each(events, visit);
    }
    return checkNotStopped(stop);
}

QList<std::pair<QString, double>> marksOf(const Scores &scores)
{
    return {{Tr::tr("Correctness"), scores.correctness},
            {Tr::tr("Code quality"), scores.codeQuality},
            {Tr::tr("Security"), scores.security},
            {Tr::tr("Performance"), scores.performance},
            {Tr::tr("Maintainability"), scores.maintainability}};
}

} // namespace cadre
