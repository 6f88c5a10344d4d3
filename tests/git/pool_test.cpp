#include "git/git_fixture.h"

#include <thread>

namespace cadre::testing {

// Leases, set-up, hooks, salvage and clean-up.
class PoolTest : public QObject
{
    Q_OBJECT

    static Cleaned clean(const GitFixture &shop) { return must(cleanWorktrees(shop.paths())); }

private Q_SLOTS:
    void aWorktreeIsReusedCleanWithItsBuildOutput()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        const Snapshot first =
            shop.work(base, "echo 2 > src/price.txt; rm README.md; mkdir build empty; echo o > build/o; echo n > new");
        QCOMPARE(shop.changed(base, first.revision), QStringList({"README.md", "new", "src/price.txt"}));
        QCOMPARE(shop.look(base, "ls; cat src/price.txt build/o; git status --porcelain"),
                 "README.md\nbuild\nsrc\n1\no");
        QCOMPARE(shop.look(first.revision, "cat new; git log -1 --format='%an: %s'"), "n\nMax: Work");
        QCOMPARE(shop.worktrees().size(), 1);
    }

    void whatIsWrittenAfterTheSnapshotIsPutBackToo()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        for (const char *late : {"echo 33 > src/price.txt", "echo late > README.md", "echo > src/stray"}) {
            {
                Lease lease = shop.lease(base);
                GitFixture::inside(lease.mounts(), "echo 2 > src/price.txt");
                GitFixture::snapshot(lease);
                GitFixture::inside(lease.mounts(), late);
            }
            QCOMPARE(shop.look(base, "cat README.md src/price.txt; ls src"), "Shop\n1\nlist.txt\nprice.txt");
        }
    }

    void whatOnlyAStrayIgnoreFileHidGoesWithIt()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        shop.look(base, "echo hidden > src/.gitignore; echo h > src/hidden; mkfifo src/pipe");
        QCOMPARE(shop.look(base, "ls -A src"), "list.txt\nprice.txt");
    }

    void anUnchangedWorktreeStartsNoProcess()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        shop.work(base, "true");
        Environment withoutGit = currentEnvironment();
        withoutGit["PATH"] = shop.path("nowhere");
        const QString index = "projects/shop/worktrees/*/code/scratch/index";
        const QString before = shop.shell(shop.paths().data(), "stat -c %z " + index);
        Lease lease = must(Workspace(shop.paths(), shop.project, withoutGit)
                               .lease({"run/s2", ScopeRules("max", GitFixture::developer()), base}));
        QCOMPARE(GitFixture::snapshot(lease).revision, base);
        QCOMPARE(shop.shell(shop.paths().data(), "stat -c %z " + index), before);
    }

    void anEditThatKeepsSizeAndTimeIsSeen()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        const Snapshot left =
            shop.work(base, "cp -p src/price.txt /tmp/t; echo 7 > src/price.txt; touch -r /tmp/t src/price.txt");
        QCOMPARE(shop.show(left.revision, "src/price.txt"), "7");
    }

    void eightTasksStartTogetherAndKeepTheirStashes()
    {
        const GitFixture shop;
        const QString before = shop.checkoutState() + shop.user("sha1sum .git/index; touch README.md");
        std::array<QString, 8> stashes;
        std::array<QStringList, 8> changes;
        {
            std::array<std::jthread, 8> tasks;
            for (size_t task = 0; task < stashes.size(); ++task) {
                tasks.at(task) = std::jthread([&, task] {
                    const Revision base = shop.start();
                    Lease lease = shop.lease(base, GitFixture::developer(), u"run/s%1"_s.arg(task));
                    stashes.at(task) = GitFixture::inside(
                        lease.mounts(),
                        u"echo x >> README.md; git stash -q; git stash list | wc -l; echo > f%1"_s.arg(task));
                    changes.at(task) = shop.changed(base, GitFixture::snapshot(lease).revision);
                });
            }
        }
        for (size_t task = 0; task < stashes.size(); ++task) {
            QCOMPARE(stashes.at(task), "1");
            QCOMPARE(changes.at(task), QStringList(u"f%1"_s.arg(task)));
        }
        QCOMPARE(shop.look(shop.start(), "git stash list"), "");
        QCOMPARE(shop.checkoutState() + shop.user("sha1sum .git/index"), before);
    }

    void aWorktreeThatWasDeletedByHandIsMadeAgain_data()
    {
        QTest::addColumn<QString>("part");
        for (const char *part : {"", "/code", "/code/files", "/code/files/src", "/code/scratch", "/code/control",
                                 "/code/store", "/company/files"})
            QTest::newRow(part) << part;
    }

    void aWorktreeThatWasDeletedByHandIsMadeAgain()
    {
        QFETCH(const QString, part);
        const GitFixture shop;
        const Revision base = shop.start();
        shop.work(base, "true", GitFixture::partReader());
        shop.shell(shop.paths().data() + "/projects/shop/worktrees", "rm -r " + shop.worktrees().first() + part);
        const Snapshot left = shop.work(base, "git status -s; echo 2 >> src/price.txt", GitFixture::partReader());
        QCOMPARE(shop.changed(base, left.revision), QStringList("src/price.txt"));
    }

    void listedFilesAreCopiedAndNeverCommitted()
    {
        GitFixture shop;
        shop.user("echo KEY=1 > .env; mkdir build; echo o > build/o; echo mine > untracked.env");
        shop.project.copyFiles = {"**/*.env", "README.md"};
        const Revision base = shop.start();
        const Snapshot left = shop.work(base, "grep -q KEY=1 .env; test ! -e build; test ! -e untracked.env; "
                                              "echo '!.env' > .gitignore; echo KEY=22 > .env; echo x >> README.md");
        QCOMPARE(shop.changed(base, left.revision), QStringList({".gitignore", "README.md"}));
        QVERIFY(left.setAside.isEmpty());
        QCOMPARE(shop.look(base, "cat .env"), "KEY=1");
        QCOMPARE(shop.look(base, "ls -A", {{"/projects/**", "!**/.env"}, {}}), ".git\n.gitignore\nREADME.md\nsrc");
        shop.project.copyFiles.clear();
        QCOMPARE(shop.look(base, "ls -A"), ".git\n.gitignore\nREADME.md\nsrc");
    }

    void aCopyIsNotWrittenThroughAnAgentsSymlink()
    {
        GitFixture shop;
        shop.user("mkdir build; echo key > build/key");
        shop.write("outside/key", "mine");
        shop.project.copyFiles = {"build/key"};
        const Revision base = shop.start();
        const Snapshot left = shop.work(base, "rm -r build; ln -s " + shop.path("outside") + " build");
        QCOMPARE(shop.look(left.revision, "cat build/key"), "key");
        QCOMPARE(shop.read("outside/key"), "mine");
    }

    void setUpRunsOnceForItsManifests()
    {
        const GitFixture shop({{"package.json", "{}"}, {"a.js", "1"}, {".gitignore", "node_modules/\n"}});
        const Revision base = shop.start();
        const auto setUpNeeded = [&](const Revision &revision, const QString &command = "install") {
            Lease lease = shop.lease(revision);
            const bool needed = lease.needsSetup(command);
            if (needed) {
                GitFixture::inside(lease.buildMounts(),
                                   "mkdir -p node_modules; echo m > node_modules/m; echo 2 > a.js");
                must(lease.markSetUp(command));
            }
            GitFixture::inside(lease.mounts(), "test -f node_modules/m");
            return GitFixture::snapshot(lease).revision == revision ? std::optional(needed) : std::nullopt;
        };
        QCOMPARE(setUpNeeded(base), true);
        QCOMPARE(setUpNeeded(base), false);
        QCOMPARE(setUpNeeded(shop.work(base, "echo 3 > a.js").revision), false);
        QCOMPARE(setUpNeeded(shop.work(base, "echo 3 > package.json").revision), true);
        QCOMPARE(setUpNeeded(base), true);
        shop.work(base, "rm -r node_modules");
        QCOMPARE(setUpNeeded(base), true);
        QCOMPARE(setUpNeeded(base, "another"), true);
    }

    void whatASetUpAddsIsThereButIsNotTheAgentsWork()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        const auto changedBy = [&](const QString &script) {
            Lease lease = shop.lease(base);
            if (lease.needsSetup("install")) {
                GitFixture::inside(lease.buildMounts(), "mkdir -p out deps; echo 1 | tee deps/d > lock");
                must(lease.markSetUp("install"));
            }
            GitFixture::inside(lease.mounts(), "test -d out; grep -qx 1 deps/d; git diff --cached --quiet; " + script);
            return shop.changed(base, GitFixture::snapshot(lease).revision);
        };
        QCOMPARE(changedBy("true"), QStringList());
        QCOMPARE(changedBy("echo 2 > lock; echo > deps/mine"), QStringList({"deps/mine", "lock"}));
        QCOMPARE(changedBy("echo 2 > src/price.txt"), QStringList("src/price.txt"));
    }

    void aRepositoryThatASetUpMakesIsNotTheAgentsWork()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        Lease lease = shop.lease(base);
        GitFixture::inside(lease.buildMounts(), "git init -q deps; echo 1 > deps/d");
        QCOMPARE(errorOf(lease.markSetUp("install")), QString());
        GitFixture::inside(lease.mounts(), "grep -qx 1 deps/d; echo 2 > src/price.txt");
        QCOMPARE(shop.changed(base, GitFixture::snapshot(lease).revision), QStringList("src/price.txt"));
    }

    void aFailedSetUpLeavesNoWorkBehind()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        GitFixture::inside(shop.lease(base).buildMounts(), "echo > half");
        QVERIFY(!must(shop.workspace().salvage("run/s1", {})));
        QCOMPARE(shop.look(base, "ls"), "README.md\nsrc");
        QCOMPARE(shop.worktrees().size(), 1);
    }

    void workThatWasNeverSavedIsSalvaged()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        const Scope scope{{"/**"}, {"/projects/shop/code/src/**"}};
        GitFixture::inside(shop.lease(base, scope).mounts(), "echo 2 > src/price.txt; echo > stray");
        QCOMPARE(shop.look(base, "cat src/price.txt", scope), "1");
        QVERIFY(!must(shop.workspace().salvage("run/other", {})));
        const Snapshot salvaged = must(shop.workspace().salvage("run/s1", {.message = "Salvaged"})).value();
        QCOMPARE(shop.changed(base, salvaged.revision), QStringList("src/price.txt"));
        QCOMPARE(salvaged.setAside.first().files, QStringList("stray"));
        QCOMPARE(clean(shop).removed, 2);
        QCOMPARE(must(shop.workspace().salvage("run/s1", {})).value().revision, salvaged.revision);
    }

    void aHeldWorktreeThatWasDeletedIsNoDeletionOfItsFiles()
    {
        const GitFixture shop;
        GitFixture::inside(shop.lease(shop.start()).mounts(), "echo > work");
        shop.shell(shop.paths().data(), "rm -r projects/shop/worktrees/*/code/files");
        QVERIFY(!must(shop.workspace().salvage("run/s1", {})));
        QCOMPARE(clean(shop).removed, 1);
    }

    void cleanUpKeepsWhatIsInUseUnsavedOrEdited()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        const Lease running = shop.lease(base, GitFixture::developer(), "running/s1");
        GitFixture::inside(shop.lease(base, GitFixture::developer(), "crashed/s1").mounts(), "echo work > unsaved");
        QString edited;
        Snapshot saved;
        {
            Lease first = shop.lease(base, GitFixture::developer(), "done/s1");
            edited = GitFixture::folderOf(first);
            GitFixture::snapshot(first);
            saved = shop.work(base, "echo 2 > src/price.txt; git commit -qam Unmerged; mkdir -p build/ro; touch "
                                    "build/ro/f; chmod 500 build/ro");
        }
        shop.shell(edited, "sleep 0.05; echo mine > by-hand");

        const Cleaned cleaned = clean(shop);
        QCOMPARE(cleaned.removed, 1);
        QVERIFY(cleaned.bytes > 0);
        QCOMPARE(cleaned.kept.size(), 3);
        VERIFY_CONTAINS(cleaned.kept[0], "is in use");
        VERIFY_CONTAINS(cleaned.kept[1], "unsaved work of run crashed");
        VERIFY_CONTAINS(cleaned.kept[2], "by-hand");
        QCOMPARE(shop.read(edited + "/by-hand"), "mine\n");
        QCOMPARE(shop.show(must(shop.workspace().salvage("crashed/s1", {})).value().revision, "unsaved"), "work");
        shop.mirror("git gc -q --prune=now");
        QCOMPARE(shop.show(saved.revision, "src/price.txt"), "2");
    }

    void cleanUpRemovesALinkAndNotItsTarget()
    {
        const GitFixture shop;
        shop.write("shared/node_modules/m.js", "module");
        const QString target = shop.path("shared/node_modules");
        shop.work(shop.start(),
                  "mkdir build; ln -s " + target + " build/node_modules; ln -s " + target + " node_modules");
        shop.look(shop.start(), "test ! -L node_modules");
        QCOMPARE(clean(shop).removed, 1);
        QCOMPARE(shop.worktrees(), QStringList());
        QCOMPARE(shop.read("shared/node_modules/m.js"), "module");
    }

    void ageDeletesNothing()
    {
        const GitFixture shop;
        const Revision base = shop.start();
        {
            const Lease lease = shop.lease(base);
            QVERIFY(GitFixture::folderOf(lease).startsWith(dataFolder()));
            GitFixture::inside(lease.mounts(), "echo old > work");
        }
        shop.shell(dataFolder(), "find . -exec touch -h -d '2001-01-01' {} +");
        QCOMPARE(clean(shop).removed, 0);
        shop.look(shop.start(), "true");
        QCOMPARE(shop.show(must(shop.workspace().salvage("run/s1", {})).value().revision, "work"), "old");
    }

    void commitHooksRunInTheSandboxOverTheRunsChanges_data()
    {
        QTest::addColumn<QString>("install");
        QTest::newRow("own") << "mv hook .git/hooks/pre-commit";
        QTest::newRow("linked") << "git add hook; git commit -qm Hook; ln -s \"$PWD/hook\" .git/hooks/pre-commit";
        QTest::newRow("tracked")
            << "mkdir h; mv hook h/pre-commit; git add h; git commit -qm Hook; git config core.hooksPath h";
        QTest::newRow("generated")
            << "mkdir -p h/_; echo '*' > h/_/.gitignore; mv hook h/_/pre-commit; git config core.hooksPath h/_";
        QTest::newRow("global") << "mkdir ~/h; mv hook ~/h/pre-commit; git config --global core.hooksPath '~/h'";
    }

    void commitHooksRunInTheSandboxOverTheRunsChanges()
    {
        QFETCH(const QString, install);
        const GitFixture shop;
        shop.write("shop/hook", "#!/bin/sh\ntouch " + shop.path("ran-outside").toUtf8()
                                    + " 2>/dev/null\n"
                                      "files=$(git diff --cached --name-only); echo \"staged: $files\"\n"
                                      "grep -q ugly $files || exit 0\nsed -i s/ugly/neat/ $files; exit 1\n");
        shop.user("chmod +x hook; " + install);
        const Revision base = shop.start();
        const auto runHooks = [&](const Revision &result) {
            Lease lease =
                must(shop.workspace().lease({"run/check", ScopeRules("_check", checkScope("shop", {})), result, true}));
            const QString script = must(lease.prepareHooks(base));
            GitFixture::inside(lease.buildMounts(), "[ ! -d h/_ ] || touch h/_/pre-commit");
            must(lease.markSetUp("true"));
            const ProgramResult ran = GitFixture::attempt(lease.buildMounts(), script);
            return std::pair(ran, GitFixture::snapshot(lease).revision);
        };
        const auto [formatted, edited] = runHooks(shop.work(base, "echo ugly > src/price.txt").revision);
        QCOMPARE(formatted.exitCode, 1);
        QCOMPARE(formatted.errorOutput, "staged: src/price.txt");
        QCOMPARE(shop.changed(base, edited), QStringList("src/price.txt"));
        QCOMPARE(shop.show(edited, "src/price.txt"), "neat");
        QCOMPARE(runHooks(edited).first.exitCode, 0);
        QVERIFY(!QFile::exists(shop.path("ran-outside")));
    }

    void aMissingHooksFolderIsPointedOut()
    {
        const GitFixture shop;
        shop.user("git config core.hooksPath .husky/_");
        const Start start = must(shop.workspace().start());
        VERIFY_CONTAINS(start.warnings.join(u' '), "core.hooksPath");
        QCOMPARE(must(shop.lease(shop.work(start.revision, "echo > f").revision).prepareHooks(start.revision)), "");
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::PoolTest)
#include "pool_test.moc"
