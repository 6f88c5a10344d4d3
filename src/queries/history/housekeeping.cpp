#include "queries/history/housekeeping.h"

#include "git/disk.h"
#include "git/mirror.h"
#include "git/revision_files.h"
#include "queries/history/import_run.h"
#include "store/run_store.h"
#include "store/search/word_index.h"

#include <QDirIterator>

#include <numeric>
#include <sys/stat.h>

namespace cadre {

namespace {

// Deleting a file that has another hard link frees nothing.
qint64 bytesBelow(const QString &folder)
{
    constexpr qint64 blockSize = 512;
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (struct stat file{}; lstat(QFile::encodeName(files.next()).constData(), &file) == 0 && file.st_nlink == 1)
            bytes += file.st_blocks * blockSize;
    }
    return bytes;
}

QMap<QString, Revision> branchesOf(const CompanyPaths &paths, const QString &id)
{
    QMap<QString, Revision> branches;
    for (const IndexedRun &row : indexedRuns(paths)) {
        if (row.status().value("branched_from"_L1) != id)
            continue;
        if (const auto branch = loadRun(paths, row.id); branch && branch->spec.origin)
            branches.insert(row.id, branch->spec.origin->revision);
    }
    return branches;
}

} // namespace

qint64 DiskUse::ofRuns() const
{
    return std::accumulate(runs.begin(), runs.end(), qint64(0));
}

DiskUse diskUseOf(const CompanyPaths &paths)
{
    DiskUse use{.indexes = QFileInfo(paths.index()).size() + QFileInfo(WordIndex::pathOf(paths)).size(),
                .snapshots = bytesBelow(git::Mirror::ofCompany(paths, {}).folder())};
    for (const QString &id : runIds(paths))
        use.runs.insert(id, bytesBelow(paths.run(id)) + bytesBelow(paths.homes() + u'/' + id));
    for (const QString &project : QDir(git::projectsFolder(paths)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        use.snapshots += bytesBelow(git::Mirror::ofProject(paths, project, {}).folder());
    return use;
}

Result<> deleteRun(const CompanyPaths &paths, const QString &id, const WhileAtRest &whileAtRest)
{
    const FileLock imports = TRY(lockImports(paths));
    TRY(requireRun(paths, id));
    const RunSpec spec = loadRun(paths, id).value_or(RunState()).spec; // a damaged run can be deleted too
    const QString leaving = u".deleting"_s;
    QDir(paths.run(leaving)).removeRecursively();

    // The run goes in one step, and no search comes between that and the removal of its words.
    std::optional<Result<>> moved;
    TRY(WordIndex::with(paths, [&](WordIndex &index) {
        if (!moved) {
            moved = whileAtRest([&]() -> Result<> {
                if (!QDir().rename(paths.run(id), paths.run(leaving)))
                    return fail(Tr::tr("Cannot remove %1.").arg(paths.run(id)), Tr::tr("Check that you own it."));
                return {};
            });
        }
        return *moved ? index.forget(id, leaving) : Result<>();
    }));
    TRY(moved.value_or(Result<>()));
    QDir(paths.run(leaving)).removeRecursively();
    const QMap<QString, Revision> branches = branchesOf(paths, id); // which also drops its row from the list of runs
    for (const QString &draft : QDir(paths.drafts()).entryList({id + ".*"}))
        TRY(git::removeTree(paths.drafts(), draft.toUtf8()));
    TRY(git::removeTree(paths.homes(), id.toUtf8()));
    return spec.base.isNull() ? Result<>() : releaseSnapshots(paths, spec.project, id, branches);
}

} // namespace cadre
