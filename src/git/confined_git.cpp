#include "git/confined_git.h"

#include "git/disk.h"
#include "git/lfs.h"
#include "sandbox/confined_process.h"

#include <QSet>

namespace cadre::git {

namespace {

constexpr auto statusScript = R"("$git" status --porcelain -z --ignored=matching -unormal)"_L1;

// Of `git diff-index --raw -z`: ":oldmode newmode oldid newid status", then the path.
Listing parseRawDiff(const QByteArray &output)
{
    const QByteArrayList records = splitRecords(output);
    Listing changes;
    for (qsizetype index = 0; index + 1 < records.size(); index += 2) {
        const QByteArrayList words = records[index].split(' ');
        const quint32 mode = words.value(1).toUInt(nullptr, 8);
        changes.insert(records[index + 1], mode == 0 ? Entry() : Entry{mode, words.value(3)});
    }
    return changes;
}

bool hasUntracked(const QByteArray &status)
{
    return std::ranges::any_of(splitRecords(status), [](const QByteArray &record) { return record.startsWith("?? "); });
}

} // namespace

QByteArray indexIn(const QString &folder)
{
    if (!isPlainFile(folder, "index"))
        return {};
    return cadre::readFile(folder + "/index", 1LL << 30).value_or(QByteArray());
}

Result<> writeRules(const QString &gitFolder, const Settings &settings)
{
    const std::pair<const char *, QString> files[] = {{"info/exclude", settings.exclude},
                                                      {"info/attributes", settings.attributes},
                                                      {"info/base-attributes", settings.baseAttributes},
                                                      {"info/sparse-checkout", settings.sparse}};
    for (const auto &[name, text] : files) {
        if (!text.isEmpty())
            TRY(placeFile(gitFolder, name, text.toUtf8()));
    }
    return {};
}

ConfinedGit::ConfinedGit(QString folder, Mirror mirror, QString objects, Settings settings, Environment host)
    : m_folder(std::move(folder)), m_mirror(std::move(mirror)), m_objects(std::move(objects)),
      m_settings(std::move(settings)), m_host(std::move(host))
{}

Result<> ConfinedGit::configure(const View &view, const QStringList &unwanted) const
{
    const QString control = m_folder + "/control";
    const QString config = m_settings.config + m_settings.filters + configLine("core.hooksPath", "/dev/null")
                           + configLine("core.attributesFile", "/git/control/info/base-attributes")
                           + configLine("core.safecrlf", "false") + configLine("core.fsync", "none")
                           + configLine("lfs.storage", "/git/scratch/lfs")
                           + configLine("lfs.repositoryformatversion", "0");
    TRY(removeTree(m_folder, "control"));
    TRY(writeGitFolder(control, view.version.commit, config));
    if (!m_settings.keys.isEmpty())
        TRY(makeFolder(control + "/git-crypt"));
    if (const auto shallow = cadre::readFile(m_mirror.folder() + "/shallow"))
        TRY(placeFile(control, "shallow", *shallow));
    Settings rules = m_settings;
    rules.baseAttributes += view.attributes;
    rules.exclude += view.exclude;
    for (const QString &path : unwanted)
        rules.exclude += literalRule(path) + u'\n';
    return writeRules(control, rules);
}

Result<QByteArray> ConfinedGit::run(const QString &script, const QByteArray &input) const
{
    using enum Mount::Kind;
    const QString scratch = m_folder + "/scratch";
    TRY(makeFolder(scratch));
    TRY(makeFolder(m_folder + "/files"));
    Launch launch{.folder = u"/git/files"_s,
                  .mounts = {{Writable, m_folder + "/files", "/git/files"},
                             {Writable, scratch, "/git/scratch"},
                             {ReadOnly, m_folder + "/control", "/git/control"},
                             {ReadOnly, m_objects, sandboxObjects}},
                  .host = m_host,
                  .variables = {{"GIT_DIR", "/git/control"},
                                {"GIT_WORK_TREE", "/git/files"},
                                {"GIT_INDEX_FILE", "/git/scratch/index"},
                                {"GIT_OBJECT_DIRECTORY", "/git/scratch/objects"},
                                {"GIT_ALTERNATE_OBJECT_DIRECTORIES", sandboxObjects},
                                {"GIT_CONFIG_GLOBAL", "/dev/null"},
                                {"GIT_CONFIG_NOSYSTEM", "1"}},
                  .timeLimit = std::chrono::minutes(15)};
    if (QFileInfo::exists(m_mirror.lfsFolder()))
        launch.mounts.append({ReadOnly, m_mirror.lfsFolder(), sandboxLfs});
    if (QFileInfo(m_settings.keys).isDir())
        launch.mounts.append({ReadOnly, m_settings.keys, "/git/control/git-crypt"});
    // One that is not found may belong to a filter that this project does not use. If it does, git says so.
    for (const QString &program : m_settings.programs) {
        if (program.startsWith(u'/') || !program.contains(u'/'))
            std::ignore = bringProgram(launch, program);
    }
    const QString git = TRY(bringProgram(launch, u"git"_s));
    TRY(removeTree(scratch, "index.lock"));
    if (const auto objects = statusOf(scratch, "objects"); !objects || !S_ISDIR(objects->st_mode))
        TRY(clearWayFor(scratch, "objects/pack"));
    launch.command = {"/bin/sh", "-ec", "git=$1; " + script, "sh", git};
    const ProgramResult result = TRY(runConfined(launch, input));
    if (result.exitCode != 0)
        return fail(
            Tr::tr("Git failed in the worktree %1: %2").arg(m_folder + "/files", result.errorOutput.right(2000)));
    return result.output;
}

Result<QByteArray> ConfinedGit::reset(Untracked untracked) const
{
    const QString scratch = m_folder + "/scratch";
    TRY(removeTree(scratch, "objects"));

    QByteArray status = TRY(run(uR"("$git" read-tree --reset -u HEAD; )"_s + statusScript));
    // After a snapshot nothing is untracked. Otherwise a .gitignore that goes may leave more files so.
    constexpr int mostCleanings = 3;
    for (int count = 0; untracked == Untracked::Remove && count < mostCleanings && hasUntracked(status); ++count)
        status = TRY(run(uR"("$git" clean -ffdq; )"_s + statusScript));
    TRY(removeTree(scratch, "lfs"));
    return status;
}

// Without --reset, git looks only at the files whose entries differ.
Result<> ConfinedGit::resetStaged() const
{
    TRY(removeTree(m_folder + "/scratch", "objects"));
    TRY(run(uR"("$git" read-tree -m -u HEAD)"_s));
    return {};
}

std::optional<QStringList> ConfinedGit::ignoredIfClean() const
{
    const Result<QByteArray> status = run("GIT_OPTIONAL_LOCKS=0 " + statusScript); // or it would write the index again
    if (!status || !removeTree(m_folder + "/scratch", "lfs"))
        return std::nullopt;
    const QStringList ignored = ignoredIn(*status);
    return splitRecords(*status).size() == ignored.size() ? std::optional(ignored) : std::nullopt;
}

Result<Listing> ConfinedGit::collect() const
{
    return parseRawDiff(
        TRY(run(uR"("$git" add --all --sparse; "$git" diff-index --cached --raw --no-renames -z HEAD)"_s)));
}

Result<Listing> ConfinedGit::peek() const
{
    Listing changes = TRY(collect());
    if (!changes.isEmpty())
        TRY(run(uR"("$git" read-tree --reset HEAD)"_s));
    return changes;
}

Result<ConfinedGit::Tracking> ConfinedGit::trackingIn(const QByteArray &index) const
{
    TRY(placeFile(m_folder, "scratch/other-index", index));
    const QString list = uR"("$git" ls-files -z --cached --ignored --exclude-standard; )"_s;
    const QByteArrayList records =
        splitRecords(TRY(run(list + R"(printf '/\0'; GIT_INDEX_FILE=/git/scratch/other-index )" + list)));
    const auto divider = std::ranges::find(records, "/");
    if (divider == records.end())
        return Tracking();
    const QSet<QByteArray> own(records.begin(), divider);
    const QSet<QByteArray> other(divider + 1, records.end());
    return Tracking{(other - own).values(), (own - other).values()};
}

Result<> ConfinedGit::stage(const Tracking &tracking) const
{
    TRY(run(uR"("$git" update-index --force-remove -z --stdin)"_s, joinRecords(tracking.ended)));
    TRY(run(uR"("$git" update-index --add --replace -z --stdin)"_s, joinRecords(tracking.begun)));
    return {};
}

// The mirror works out each object's name anew from its content.
Result<> ConfinedGit::deliver(const Listing &changes, const Mirror &to) const
{
    QByteArrayList blobs;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (change->isFile() || change->isLink())
            blobs << change->id;
        else if (!change->isNull())
            return fail(Tr::tr("%1 cannot be committed as a file.").arg(QString::fromUtf8(change.key())));
    }
    if (blobs.isEmpty())
        return {};
    const QString scratch = m_folder + "/scratch";
    TRY(run(uR"("$git" pack-objects -q --window=0 --stdout > /git/scratch/new.pack)"_s, blobs.join('\n') + '\n'));
    if (!isPlainFile(scratch, "new.pack"))
        return fail(Tr::tr("A git filter damaged the changes in %1.").arg(m_folder));
    constexpr qsizetype fewObjects = 100;
    TRY(to.git().feed(blobs.size() < fewObjects ? QStringList{"unpack-objects", "-q"}
                                                : QStringList{"index-pack", "--stdin"},
                      scratch + "/new.pack"));
    TRY(removeTree(scratch, "new.pack"));
    if (statusOf(scratch, "lfs/objects"))
        TRY(copyLargeFiles(TRY(to.objects()), changes, scratch, "lfs/objects", to.lfsFolder()));
    return {};
}

Result<QByteArrayList> ConfinedGit::ignoredAmong(const QByteArrayList &paths) const
{
    return splitRecords(TRY(run(uR"("$git" check-ignore --no-index -z --stdin || [ $? = 1 ])"_s, joinRecords(paths))));
}

QByteArray ConfinedGit::index() const
{
    return indexIn(m_folder + "/scratch");
}

} // namespace cadre::git
