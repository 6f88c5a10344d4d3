#include "orchestrator/attachments.h"

#include "sandbox/attachments_folder.h"
#include "system/files.h"
#include "system/format.h"
#include "system/language.h"

#include <QDir>
#include <QRegularExpression>

namespace cadre {

namespace {

constexpr qsizetype mostAttachments = 20;
constexpr qint64 largestAttachment = 50'000'000;

QDir attachmentsOf(const CompanyPaths &paths, const QString &run)
{
    return {paths.run(run) + "/attachments", {}, QDir::Name, QDir::Files | QDir::Hidden};
}

Result<> checkAttachable(const QFileInfo &file)
{
    const QString path = file.filePath();
    if (!file.exists())
        return fail(Tr::tr("There is no file %1 to attach.").arg(path));
    if (!file.isFile())
        return fail(Tr::tr("%1 is not a file.").arg(path), Tr::tr("Attach the files that you mean, one by one."));
    if (file.size() > largestAttachment) {
        return fail(Tr::tr("%1 is larger than %2.").arg(path, formatBytes(largestAttachment)),
                    Tr::tr("Attach the part that matters."));
    }
    return {};
}

// One line, and not yet taken: the second shot.png becomes 2-shot.png.
QString freeAttachmentName(const QDir &folder, const QString &path)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Zl}\p{Zp}])"_s);
    const QString plain = QFileInfo(path).fileName().replace(controls, u"_"_s);
    QString name = plain;
    for (int number = 2; folder.exists(name); ++number)
        name = QString::number(number) + u'-' + plain;
    return name;
}

} // namespace

Result<QStringList> attachmentsFor(const CompanyPaths &paths, const RunSpec &spec, const QStringList &named,
                                   const QString &workingFolder)
{
    const QDir folder = spec.origin ? attachmentsOf(paths, spec.origin->run) : QDir(workingFolder);
    QStringList files;
    for (const QString &name : spec.origin ? folder.entryList() : named)
        files.append(folder.absoluteFilePath(name));
    files.removeDuplicates();
    if (files.size() > mostAttachments) {
        return fail(Tr::tr("A request can have at most %1 attachments.").arg(mostAttachments),
                    Tr::tr("Attach an archive, or put the files in the project."));
    }
    for (const QString &file : std::as_const(files))
        TRY(checkAttachable(QFileInfo(file)));
    return files;
}

Result<> keepAttachments(const CompanyPaths &paths, const QString &run, const QStringList &files)
{
    const QDir folder = attachmentsOf(paths, run);
    for (const QString &file : files) {
        const Result<> kept = readFile(file, largestAttachment).and_then([&](const QByteArray &bytes) {
            return writeFile(folder.filePath(freeAttachmentName(folder, file)), bytes);
        });
        if (!kept) {
            QDir(paths.run(run)).removeRecursively();
            return kept;
        }
    }
    return {};
}

Launch withAttachments(Launch launch, const CompanyPaths &paths, const QString &run)
{
    if (const QDir folder = attachmentsOf(paths, run); folder.exists())
        launch.mounts.append({Mount::Kind::ReadOnly, folder.path(), QLatin1String(sandboxAttachments)});
    return launch;
}

QList<Piece> attachmentsNotice(const CompanyPaths &paths, const QString &run)
{
    QString text;
    for (const QString &name : attachmentsOf(paths, run).entryList())
        text += u"\n- %1/%2"_s.arg(QLatin1String(sandboxAttachments), name);
    if (text.isEmpty())
        return {};
    return {{.title = FOR_USER(Tr::tr("Attachments")),
             .text = resourceText(u":/prompts/attachments.md"_s).trimmed() + text,
             .essential = true}};
}

} // namespace cadre
