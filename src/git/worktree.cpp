#include "git/worktree.h"

#include <QDir>
#include <QSet>

#include <future>
#include <unistd.h>

namespace cadre::git {

Worktree::Worktree(QString folder, Mirror mirror, ScopeRules rules, QString root, Environment host)
    : m_folder(std::move(folder)), m_mirror(std::move(mirror)), m_rules(std::move(rules)), m_root(std::move(root)),
      m_host(std::move(host)), m_settings(m_mirror.settings()),
      m_state(readRecord<State>(m_folder + "/state.json").value_or(State()))
{}

bool Worktree::hasHistory() const
{
    return m_rules.coverage(Access::Read, m_root) == Coverage::All;
}

// A scope that hides part of a project gets a store of the objects that it shows. The company's files have no filters
// and no .git, so only Cadre's own git reads their objects.
QString Worktree::objectFolder() const
{
    return m_root.isEmpty() || hasHistory() ? m_mirror.objectFolder() : m_folder + "/store";
}

ConfinedGit Worktree::git() const
{
    return {m_folder, m_mirror, objectFolder(), m_settings, m_host};
}

Result<> Worktree::save() const
{
    TRY(placeFile(m_folder, "state.new", toRecord(m_state)));
    if (rename(below(m_folder, "state.new").constData(), below(m_folder, "state.json").constData()) != 0)
        return fail(Tr::tr("Cannot write in %1: %2.").arg(m_folder, qt_error_string(errno)));
    return {};
}

Result<> Worktree::markTouched()
{
    m_state.fingerprint.clear();
    return save();
}

void Worktree::walkFiles(const QString &files, const State &state, const std::function<bool(const Found &)> &visit,
                         PlainFiles plain)
{
    QSet<QByteArray> skipped{".git/"};
    for (const QString &path : state.ignored + state.copies)
        skipped << path.toUtf8();
    walk(
        files,
        [&](const Found &found) {
            return !skipped.contains(found.isFolder() ? found.path + '/' : found.path) && visit(found);
        },
        plain);
}

QStringList Worktree::filesWrittenSince(const QString &folder, qint64 time)
{
    QByteArrayList paths;
    walkFiles(folder + "/files", readRecord<State>(folder + "/state.json").value_or(State()), [&](const Found &found) {
        if (!found.isFolder() && nanoseconds(found.status.st_ctim) > time)
            paths << found.path;
        return true;
    });
    return namesOf(paths);
}

// What it clears is what would stop git: rights that were taken away, pipes and sockets.
Worktree::Survey Worktree::survey(Pass pass) const
{
    const QString root = files();
    const bool clears = pass != Pass::Look;
    if (const auto status = statusOf(m_folder, "files"); status && clears)
        unlock(m_folder, {.path = "files", .status = *status});
    Survey survey;
    walkFiles(
        root, m_state,
        [&](const Found &found) {
            if (clears)
                unlock(root, found);
            if (found.name == ".git" && found.path != ".git") {
                survey.repositories << found.path.chopped(found.name.size() + 1);
                return false;
            }
            if (found.isFolder()) {
                survey.folders << found.path + '/';
            } else if (found.isFileOrLink() && found.path != ".git") {
                survey.fingerprint.add(found);
                survey.files << found.path;
                while (!survey.folders.isEmpty() && found.path.startsWith(survey.folders.last()))
                    survey.folders.removeLast();
            } else if (clears) {
                unlink(below(root, found.path).constData());
            }
            return true;
        },
        pass == Pass::Clear ? PlainFiles::Skip : PlainFiles::Visit);
    return survey;
}

// Empty folders, which git does not see, go.
void Worktree::adopt(const Survey &found)
{
    const QString root = files();
    std::for_each(found.folders.rbegin(), found.folders.rend(),
                  [&](const QByteArray &folder) { rmdir(below(root, folder).constData()); });
    m_files = found.files;
}

// Git would commit a repository inside the worktree as a gitlink, without its files.
Result<> Worktree::flatten(const QByteArrayList &repositories) const
{
    if (repositories.isEmpty())
        return {};
    const QByteArrayList ignored = TRY(git().ignoredAmong(repositories));
    for (const QByteArray &folder : repositories) {
        if (!ignored.contains(folder))
            TRY(removeTree(files(), folder + "/.git"));
    }
    return {};
}

Result<View> Worktree::show(const Version &version)
{
    const View view = TRY(makeView(m_mirror, version, m_rules, m_root));
    if (const QString store = objectFolder(); store != m_mirror.objectFolder()) {
        QStringList revisions{view.version.commit};
        if (!m_state.packed.isEmpty())
            revisions << u'^' + m_state.packed;
        TRY(packInto(m_mirror.git(), store, m_mirror.objectFolder(), revisions));
        m_state.packed = view.version.tree;
    }
    return view;
}

Result<> Worktree::checkOut(const Version &version, const QStringList &copies)
{
    const QString settings = digestOf(QString::fromUtf8(toRecord(m_settings)));
    TRY(makeFolder(m_folder));
    if (m_state.settings != settings) { // a filter may now give other bytes for any file
        TRY(removeTree(m_folder, "scratch"));
        m_state = {.settings = settings, .ignored = m_state.ignored, .copies = m_state.copies};
    }
    if (m_state.source != version || m_state.copies != copies)
        TRY(aimAt(version, copies));
    return restore();
}

// The files are left for restore(), which has nothing to do if the scope shows none that differ.
Result<> Worktree::aimAt(const Version &version, const QStringList &copies)
{
    constexpr qsizetype crowdedStore = 200;
    if (QDir(m_folder + "/store/pack").count() > crowdedStore || !QFileInfo::exists(objectFolder()))
        m_state.packed.clear();
    m_state.source = {}; // in case this stops halfway
    TRY(save());
    if (m_state.packed.isEmpty())
        TRY(removeTree(m_folder, "store"));
    for (const QString &copy : std::as_const(m_state.copies)) {
        if (!copies.contains(copy))
            TRY(removeTree(files(), copy.toUtf8()));
    }
    const View next = TRY(show(version));
    if (next.version.tree != view().version.tree || next.exclude != view().exclude
        || next.attributes != view().attributes || copies != m_state.copies)
        m_state.fingerprint.clear();
    m_state.view = next;
    m_state.source = version;
    m_state.copies = copies;
    TRY(git().configure(next, copies));
    return save();
}

bool Worktree::hasGitState() const
{
    return !m_state.source.commit.isEmpty() && QFileInfo::exists(objectFolder())
           && isPlainFile(m_folder, "control/HEAD") && isPlainFile(m_folder, "scratch/index");
}

Result<> Worktree::restore()
{
    // Where files are known to differ, it only clears the way for git.
    const Survey found = survey(m_state.fingerprint.isEmpty() ? Pass::Clear : Pass::LookAndClear);
    if (hasGitState() && statusOf(m_folder, "files") && found.fingerprint.text() == m_state.fingerprint
        && found.repositories.isEmpty()) {
        adopt(found);
        return {};
    }
    const Survey clean = TRY(reset(ConfinedGit::Untracked::Remove));
    adopt(clean);
    return seal(clean);
}

Result<Worktree::Survey> Worktree::reset(ConfinedGit::Untracked untracked)
{
    m_state.setUpFiles.clear();
    const bool wasStaged = std::exchange(m_state.staged, false);
    TRY(markTouched());
    TRY(git().configure(view(), m_state.copies));
    const std::optional<Survey> quickly = wasStaged ? resetStaged() : std::nullopt;
    QByteArray status;
    if (!quickly) {
        status = TRY(git().reset(untracked));
        m_state.ignored = ignoredIn(status);
    }
    Survey found = quickly ? *quickly : survey();
    for (const QByteArray &folder : std::as_const(found.repositories))
        TRY(removeTree(files(), folder + "/.git"));
    // Even a fresh checkout differs for git where a file was committed before its line-end or filter attribute.
    if (splitRecords(status).size() > m_state.ignored.size()) {
        const Listing differing = TRY(git().peek());
        for (auto file = differing.begin(); file != differing.end(); ++file)
            m_state.setUpFiles.insert(QString::fromUtf8(file.key()), QString::fromLatin1(file->id));
    }
    return found;
}

// Empty if a change was not staged. Git's pass over the files and our own run side by side.
std::optional<Worktree::Survey> Worktree::resetStaged()
{
    if (!git().resetStaged())
        return std::nullopt;
    std::future<Survey> surveying = std::async(std::launch::async, [this] { return survey(Pass::Look); });
    const std::optional<QStringList> ignored = git().ignoredIfClean();
    const Survey found = surveying.get();
    if (!ignored)
        return std::nullopt;
    return std::exchange(m_state.ignored, *ignored) == *ignored ? found : survey();
}

Result<> Worktree::seal(const Survey &found)
{
    found.fingerprint.settle();
    m_state.fingerprint = found.fingerprint.text();
    return save();
}

Result<QStringList> Worktree::absorbSetUp()
{
    Survey found = survey();
    if (found.fingerprint.text() != m_state.fingerprint) {
        found = TRY(reset(ConfinedGit::Untracked::Keep));
        TRY(seal(found));
    }
    QStringList outputs = m_state.ignored + m_state.setUpFiles.keys();
    for (const QString &folder : namesOf(found.folders)) {
        if (QDir(files() + u'/' + folder).isEmpty())
            outputs << folder.chopped(1);
    }
    return outputs;
}

Result<> Worktree::followTrackingIn(const QString &gitFolder)
{
    const QByteArray index = indexIn(gitFolder);
    if (!statusOf(m_folder, "files") || !hasGitState() || index.isEmpty() || index == git().index())
        return {};
    // A damaged index says nothing.
    ConfinedGit::Tracking tracking = git().trackingIn(index).value_or(ConfinedGit::Tracking());
    tracking.begun.removeIf([&](const QByteArray &path) {
        const auto status = statusOf(files(), path);
        return !status || !(S_ISREG(status->st_mode) || S_ISLNK(status->st_mode));
    });
    if (tracking.begun.isEmpty() && tracking.ended.isEmpty())
        return {};
    TRY(markTouched());
    return git().stage(tracking);
}

Result<Listing> Worktree::changes()
{
    // Its files would all count as deleted.
    if (!statusOf(m_folder, "files")) {
        return fail(Tr::tr("The worktree %1 has been deleted.").arg(files()), Tr::tr("Run the task again."),
                    ErrorKind::NotFound);
    }
    const Survey found = survey();
    if (found.fingerprint.text() == m_state.fingerprint)
        return Listing();
    if (!hasGitState())
        return fail(Tr::tr("What %1 held at the start is no longer known.").arg(files()),
                    Tr::tr("Its files are kept."));
    m_state.staged = true;
    TRY(markTouched());
    TRY(flatten(found.repositories));
    Listing changes = TRY(git().collect());
    for (const QString &copy : std::as_const(m_state.copies))
        changes.remove(copy.toUtf8());
    changes.removeIf([&](const Listing::iterator &change) {
        return !change->isNull() && m_state.setUpFiles.value(QString::fromUtf8(change.key())).toLatin1() == change->id;
    });
    return changes;
}

Tree Worktree::tree() const
{
    Tree tree{.folder = files(),
              .path = m_root,
              .files = namesOf(m_files),
              .outputFolders = view().outputFolders,
              .hiddenFiles = view().hidden};
    for (const QString &path : m_state.ignored) {
        if (path.endsWith(u'/'))
            tree.outputFolders << path.chopped(1);
    }
    return tree;
}

Result<> Worktree::writePrivateGit(const QString &gitFolder, const QString &head) const
{
    const QString config = m_settings.config + configLine("user.name", m_rules.agentId())
                           + configLine("user.email", "cadre@localhost") + configLine("gc.auto", "0")
                           + configLine("core.logAllRefUpdates", "true")
                           + configLine("core.attributesFile", sandboxCompany + m_root + "/.git/info/base-attributes");
    TRY(writeGitFolder(gitFolder, u"ref: refs/heads/work"_s, config));
    TRY(writeRules(gitFolder, m_settings));
    TRY(placeFile(gitFolder, "refs/heads/work", head.toLatin1() + '\n'));
    TRY(placeFile(gitFolder, "objects/info/alternates", sandboxObjects + QByteArray("\n")));
    if (const auto shallow = cadre::readFile(m_mirror.folder() + "/shallow"); shallow && hasHistory())
        TRY(placeFile(gitFolder, "shallow", *shallow));
    return placeFile(gitFolder, "index", git().index());
}

QList<Mount> Worktree::objectMounts() const
{
    QList<Mount> mounts{{Mount::Kind::ReadOnly, objectFolder(), sandboxObjects}};
    if (hasHistory() && QFileInfo::exists(m_mirror.lfsFolder()))
        mounts.append({Mount::Kind::ReadOnly, m_mirror.lfsFolder(), sandboxLfs});
    return mounts;
}

} // namespace cadre::git
