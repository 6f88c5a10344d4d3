#pragma once

#include "git/view.h"
#include "sandbox/launch.h"

namespace cadre::git {

// Where a worktree's objects are found in the sandbox. Git LFS looks for its own beside them.
constexpr auto sandboxObjects = "/git/objects";
constexpr auto sandboxLfs = "/git/lfs/objects";

// Git in the sandbox, over the files of one worktree. A filter may run a script from among them, so it is given
// Cadre's git folder and the objects read-only, and nothing that it writes is trusted.
class ConfinedGit
{
public:
    // `objects` is the folder of those that it may read.
    ConfinedGit(QString folder, Mirror mirror, QString objects, Settings settings, Environment host);

    // Sets HEAD and the rules. `unwanted` paths are never staged.
    Result<> configure(const View &view, const QStringList &unwanted) const;

    enum class Untracked { Remove, Keep };
    // Puts the files back to HEAD, ignored ones apart. Returns `git status --porcelain -z --ignored=matching`.
    Result<QByteArray> reset(Untracked untracked) const;
    // Puts back only what is staged, which takes no pass over the files.
    Result<> resetStaged() const;
    // The ignored paths. Empty if anything else differs from HEAD.
    std::optional<QStringList> ignoredIfClean() const;
    // The changes since HEAD, with none left staged.
    Result<Listing> peek() const;

    // Stages the changes since HEAD.
    Result<Listing> collect() const;
    struct Tracking {
        QByteArrayList begun;
        QByteArrayList ended;
    };
    // How another index, which is not trusted, differs in the ignored files that it tracks.
    Result<Tracking> trackingIn(const QByteArray &index) const;
    Result<> stage(const Tracking &tracking) const;
    // Copies the content of some of those to a repository.
    Result<> deliver(const Listing &changes, const Mirror &to) const;

    Result<QByteArrayList> ignoredAmong(const QByteArrayList &paths) const;

    // Empty when there is none.
    QByteArray index() const;

private:
    Result<QByteArray> run(const QString &script, const QByteArray &input = {}) const;

    QString m_folder;
    Mirror m_mirror;
    QString m_objects;
    Settings m_settings;
    Environment m_host;
};

// Empty when there is none.
QByteArray indexIn(const QString &folder);

// The settings and rules that an agent's git shares with Cadre's.
Result<> writeRules(const QString &gitFolder, const Settings &settings);

} // namespace cadre::git
