#include "memory/claude_export.h"

#include "company/company_folder.h"
#include "domain/secrets.h"
#include "memory/prompt_text.h"
#include "memory/shelf.h"
#include "system/environment.h"
#include "system/files.h"

#include <QDir>
#include <QRegularExpression>

namespace cadre {

namespace {

constexpr qsizetype longestPlainFolderName = 200;
constexpr auto exportHead = "---\nname: cadre\ndescription: Patterns, and failures with their fixes, from Cadre\n"
                            "type: project\n---\n\nEach `cadre memory export` replaces this file.\n\n";

Result<QString> claudeMemoryFolder(const Project &project)
{
    static const QRegularExpression unsafe(u"[^a-zA-Z0-9]"_s);
    // A dash for each UTF-16 unit, so two for an emoji.
    const QString name =
        QString::fromLatin1(QFileInfo(project.folder).canonicalFilePath().toLatin1()).replace(unsafe, u"-"_s);
    if (name.isEmpty()) {
        return fail(Tr::tr("The project %1 has no folder on this machine.").arg(project.name), {}, ErrorKind::NotFound);
    }
    if (name.size() > longestPlainFolderName) {
        return fail(Tr::tr("Claude Code shortens the name of so long a path as %1.").arg(project.folder),
                    Tr::tr("Copy the output of `cadre memory list project:%1` there yourself.").arg(project.name));
    }
    const QString settings = qEnvironmentVariable("CLAUDE_CONFIG_DIR");
    return (settings.isEmpty() ? QDir::homePath() + "/.claude" : settings) + "/projects/" + name + "/memory";
}

Result<> pointToExport(const QString &indexFile)
{
    QByteArray index = QFile::exists(indexFile) ? TRY(readFile(indexFile)) : QByteArray();
    if (index.contains("(cadre.md)"))
        return {};
    if (!index.isEmpty() && !index.endsWith('\n'))
        index += '\n';
    return writeFile(indexFile,
                     index + "- [Cadre](cadre.md): this project's patterns, and failures with their fixes\n");
}

} // namespace

Result<QString> exportProjectMemory(const CompanyPaths &paths, const QString &project)
{
    const QString folder = TRY(claudeMemoryFolder(TRY(TRY(loadCompany(paths.root())).project(project))));
    const QList<Memory> memories = TRY(Shelf(paths, Owner::project(project)).list());
    QStringList lines;
    for (const Memory &memory : memories)
        lines.append(brief::describe(memory));
    const QString file = folder + "/cadre.md";
    if (lines.isEmpty() && !QFile::exists(file)) {
        return fail(Tr::tr("The project %1 has no memories yet.").arg(project),
                    Tr::tr("Add one with: cadre memory add project:%1 TEXT").arg(project), ErrorKind::NotFound);
    }
    TRY(writeFile(file, exportHead + SecretMask(currentEnvironment()).apply(lines.join(u'\n')).toUtf8() + '\n'));
    TRY(pointToExport(folder + "/MEMORY.md"));
    return file;
}

} // namespace cadre
