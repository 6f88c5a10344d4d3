#pragma once

#include "git/confined_git.h"
#include "git/disk.h"
#include "sandbox/mount_plan.h"

namespace cadre::git {

// One private copy of a mirror's files, for one scope. While none of its files changes, using it starts no process.
class Worktree
{
public:
    // `root` is where the scope sees it: codePath(), or "" for the company's own files.
    Worktree(QString folder, Mirror mirror, ScopeRules rules, QString root, Environment host);

    // Ignored files stay. `copies` are those of the user's, which are placed afterwards and are never changes.
    Result<> checkOut(const Version &version, const QStringList &copies = {});
    // Puts the tracked files back after a set-up. Its new ones stay until the next reset, and are no changes while they
    // are as it left them. Returns paths that are there for as long as its work is.
    Result<QStringList> absorbSetUp();
    bool isUntouched() const { return survey().fingerprint.text() == m_state.fingerprint; }
    // Makes changes of the ignored files that an agent's git has begun or ceased to track, as by `git mv`.
    Result<> followTrackingIn(const QString &gitFolder);
    // What differs from what was checked out.
    Result<Listing> changes();

    // Lets it show another commit, as history, in a .git of its own.
    Result<View> show(const Version &version);
    // A fresh .git for an agent, with HEAD at that commit and the checked-out files staged.
    Result<> writePrivateGit(const QString &gitFolder, const QString &head) const;
    QList<Mount> objectMounts() const;

    QString files() const { return m_folder + "/files"; }
    ConfinedGit git() const;
    Tree tree() const;
    const View &view() const { return m_state.view; }
    const Settings &settings() const { return m_settings; }

    // Those written since then, ignored ones apart.
    static QStringList filesWrittenSince(const QString &folder, qint64 time);

private:
    struct State {
        Version source;
        View view;
        QString settings;    // their digest
        QString fingerprint; // of the files, while they and the index are as checked out
        bool staged = false; // its changes have been collected since the last reset
        QStringList ignored;
        QStringList copies;
        QMap<QString, QString> setUpFiles; // the blob of each that differs for git before an agent starts
        QString packed;                    // a tree that the store holds whole

        static void fields(auto &self, auto &&field)
        {
            field("source", self.source);
            field("view", self.view);
            field("settings", self.settings);
            field("fingerprint", self.fingerprint);
            field("staged", self.staged);
            field("ignored", self.ignored);
            field("copies", self.copies);
            field("set_up_files", self.setUpFiles);
            field("packed", self.packed);
        }
    };

    struct Survey {
        Fingerprint fingerprint;
        QByteArrayList files;
        QByteArrayList folders;      // that may hold no file, each with its slash
        QByteArrayList repositories; // folders below the top that hold a .git
    };

    static void walkFiles(const QString &files, const State &state, const std::function<bool(const Found &)> &visit,
                          PlainFiles plain = PlainFiles::Visit);
    // A pass that clears the way must not run beside a sandbox, which could put a link where a folder was.
    enum class Pass { LookAndClear, Clear, Look };
    Survey survey(Pass pass = Pass::LookAndClear) const;
    void adopt(const Survey &found);
    Result<> flatten(const QByteArrayList &repositories) const;
    Result<> aimAt(const Version &version, const QStringList &copies);
    bool hasGitState() const;
    Result<> restore();
    Result<Survey> reset(ConfinedGit::Untracked untracked);
    std::optional<Survey> resetStaged();
    Result<> seal(const Survey &found);
    Result<> save() const;
    Result<> markTouched();
    bool hasHistory() const;
    QString objectFolder() const;

    QString m_folder;
    Mirror m_mirror;
    ScopeRules m_rules;
    QString m_root;
    Environment m_host;
    Settings m_settings;
    State m_state;
    QByteArrayList m_files;
};

} // namespace cadre::git
