#include "desktop/history/run_export.h"

#include "desktop/common/background.h"
#include "desktop/common/format.h"
#include "desktop/common/widgets.h"

#include <QFileDialog>

namespace cadre {

namespace {

class ExportDialog : public QFileDialog
{
public:
    using QFileDialog::QFileDialog;

    void save(Banner *notice, const CompanyPaths &paths, const QString &run, ExportFormat format, const QString &target)
    {
        std::stop_source stop;
        notice->showMessage(theme::Tone::Active, Tr::tr("Exporting to %1…").arg(formatPath(target)));
        notice->offer(Tr::tr("Stop"), [stop]() mutable { stop.request_stop(); });
        m_writer.run([=] { return exportRun(paths, run, format, target, stop.get_token()); },
                     [this, notice, target, stop](const Result<> &saved) {
                         deleteLater();
                         if (!saved && stop.stop_requested())
                             notice->showMessage(theme::Tone::Muted, saved.error().text());
                         else if (notice->report(saved))
                             notice->showMessage(theme::Tone::Good, Tr::tr("Exported to %1").arg(formatPath(target)));
                     });
    }

private:
    Background m_writer;
};

} // namespace

void askToExport(Banner *notice, const CompanyPaths &paths, const QString &run, ExportFormat format)
{
    const bool isPage = format == ExportFormat::Html;
    auto *dialog =
        new ExportDialog(notice->parentWidget(),
                         isPage ? Tr::tr("Save the run as a page") : Tr::tr("Name a new folder"), QDir::homePath());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(isPage ? u"html"_s : QString());
    dialog->selectFile("run-" + run + (isPage ? ".html" : ""));
    QObject::connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [=](const QString &target) { dialog->save(notice, paths, run, format, target); });
    dialog->open();
}

} // namespace cadre
