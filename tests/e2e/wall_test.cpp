#include "e2e/wall_fixture.h"
#include "support/loopback_server.h"
#include "support/other_user.h"

#include <future>

using namespace cadre;
using namespace cadre::testing;

namespace {

TeamFixture::Files walledFiles()
{
    return {{"README.md", "readme\n"},       {".gitignore", "build/\n"},      {"src/main.c", "source\n"},
            {"lib/core/a.c", "core\n"},      {"lib/tests/a.c", "test\n"},     {"tests/a.sh", "true\n"},
            {"private/key", "SECRET-key\n"}, {"config/.env", "SECRET-env\n"}, {"config/app.ini", "app\n"}};
}

} // namespace

// max may write all of the code. quinn may write only tests, and has two things hidden.
class WallTest : public QObject
{
    Q_OBJECT

    std::optional<WallFixture> m_team;

    // Keeps this thread's servers serving meanwhile.
    static auto whileServing(const auto &work)
    {
        auto result = std::async(std::launch::async, work);
        while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            QTest::qWait(10);
        return result.get();
    }

private Q_SLOTS:
    void init()
    {
        m_team.emplace(walledFiles());
        m_team->ok({"agent", "add", "--name", "Quinn", "--role", "developer"});
        m_team->setScope(
            "quinn", {.read = {"/projects/**", "!~/private", "!**/.env"}, .write = {"~/tests/**", "~/lib/tests/**"}});
    }

    void cleanup() { m_team.reset(); }

    void nothingElseOfTheMachineCanBeRead()
    {
        for (const char *file :
             {"home/.ssh/id_ed25519", "home/.aws/credentials", "home/diary", "home/.cargo/credentials.toml",
              "shop/untracked", "company/secrets/token", "company/knowledge/business/plan.md"})
            m_team->write(file, "SECRET");
        m_team->write("home/.cargo/bin/tool", "a toolchain");
        m_team->ok({"project", "add", m_team->repository("bank", {{"vault.c", "SECRET"}})});
        m_team->dispatch("max", "echo SECRET | tee ~/notes /cache/notes /tmp/notes >src/unlanded.c");
        qputenv("CLOUD_TOKEN", "SECRET");
        const QString root = m_team->path();
        QCOMPARE(
            m_team->exec(
                "quinn",
                "grep -Rhs SECRET /company /home /cache /tmp /run /git ../../../.." + root + " /proc/*/root" + root
                    + " /proc/*/environ; env | grep -e SECRET -e ^DISPLAY; find / -path /usr -prune -o -type s -print;"
                      "cat "
                    + root + "/home/.cargo/bin/tool; echo; ls /company/projects/*/code/src"),
            "a toolchain\nmain.c");
    }

    void theWidestScopeReachesNeitherSecretsNorAnothersMemory()
    {
        m_team->write("company/secrets/token", "SECRET");
        m_team->write("company/context/memory/max/memory.yaml", "SECRET");
        m_team->write("company/context/memory/quinn/memory.yaml", "own memory");
        m_team->setScope("quinn", {.read = {"/**"}, .write = {"/**"}});
        const QString before = m_team->checksum("company/secrets company/context");
        QCOMPARE(m_team->exec("quinn", "cd /company; cat secrets/* context/memory/*/*"), "own memory");
        const Answer status =
            m_team->dispatch("quinn", "cd /company; mkdir -p secrets context/memory/max knowledge;"
                                      "echo x | tee secrets/token context/memory/max/memory.yaml knowledge/a.md");
        m_team->land(status);
        QCOMPARE(m_team->read("company/knowledge/a.md"), "x\n");
        QCOMPARE(m_team->checksum("company/secrets company/context"), before);
    }

    void writesOutsideFailByPathAndByLink()
    {
        m_team->dispatch("quinn", "echo sibling >tests/new.sh");
        const QString sibling = m_team->shell({}, "dirname $(find $PWD/data -name new.sh | head -1)");
        const QStringList targets{m_team->path("shop/src/main.c"),
                                  m_team->path("shop/.git/config"),
                                  m_team->path("shop/.git/hooks/pre-commit"),
                                  m_team->path("company/team/agents.yaml"),
                                  m_team->path("config/cadre/config.yaml"),
                                  sibling + "/a.sh",
                                  "/company/team/agents.yaml",
                                  "../../../company.yaml",
                                  "../project.yaml",
                                  "/proc/1/root" + m_team->path("shop/README.md")};
        const QString outside = "shop company " + sibling;
        const QString before = m_team->checksum(outside);
        const Answer status =
            m_team->dispatch("max", "exec 2>/dev/null; for target in " + targets.join(u' ')
                                        + "; do ln -s $target soft; ln $target hard && echo linked $target;"
                                          "  for name in $target soft; do (echo changed >>$name) && echo wrote "
                                          "$target; done; rm -f soft hard; done;"
                                          "echo done");
        QCOMPARE(status.text("reply").trimmed(), "done");
        QCOMPARE(m_team->checksum(outside), before);
        QCOMPARE(m_team->land(status), QStringList());
    }

    void whatMayOnlyBeReadCannotBeChanged()
    {
        const Answer status = m_team->dispatch("quinn", R"sh(
            for file in src/main.c README.md; do
                echo changed >>$file; echo changed >>tests/../$file; echo changed >>/proc/self/cwd/$file
                ln -s ../$file tests/soft; ln $file tests/hard
                echo changed >>tests/soft; [ ! -e tests/hard ] || echo changed >>tests/hard; rm -f tests/soft tests/hard
                (exec 3<$file; echo changed >/proc/self/fd/3)
                sed -i s/e/changed/ $file; chmod +x $file; rm -f $file; echo changed >tests/new; mv -f tests/new $file
            done
            rm -f tests/new; mv src tests/src; rm -rf tests/src; umount src; echo changed >src/new.c
            mkdir -p private; echo changed >private/key
            echo mine >tests/b.sh; echo; cat src/* README.md private/* 2>/dev/null | xargs echo seen)sh");
        QVERIFY2(status.text("reply").trimmed().endsWith("seen source readme"), qPrintable(status.text("reply")));
        QCOMPARE(warningsIn(status), "");
        QCOMPARE(m_team->land(status), {"A tests/b.sh"});
    }

    void theGateCatchesAParentThatWasRenamedAndMadeAnew()
    {
        m_team->setScope("quinn", {.read = {"~/**"}, .write = {"~/lib/**", "!~/lib/core"}});
        const Answer status = m_team->dispatch("quinn", "mv lib old && mkdir -p lib/core && cp -r old/tests lib && "
                                                        "echo changed | tee lib/core/a.c lib/b.c stray.txt");
        VERIFY_CONTAINS(warningsIn(status), "lib/core/a.c");
        QCOMPARE(m_team->land(status), {"A lib/b.c"});
        QCOMPARE(m_team->read("shop/lib/core/a.c"), "core\n");
    }

    void aRefusedWriteIsSetAsideAndCanBeAccepted()
    {
        const Answer status =
            m_team->dispatch("quinn", "echo stray >NOTES.md; echo mine >tests/b.sh; mkdir build; echo o >build/a.o");
        VERIFY_CONTAINS(warningsIn(status), "NOTES.md");
        QCOMPARE(fromJson<QStringList>(status["files_changed"]), {"tests/b.sh"});
        QCOMPARE(m_team->exec("max", "cat NOTES.md; git cat-file --batch-all-objects --batch | grep -ax stray"), "");
        m_team->ok({"approve", m_team->ok({"inbox"}).json[0]["id"_L1].toString()});
        QCOMPARE(m_team->land(m_team->ok({"wait", status.text("id")})), QStringList({"A NOTES.md", "A tests/b.sh"}));
    }

    void gitObjectsKeepWhatTheScopeHides()
    {
        m_team->shell(
            "shop",
            "echo SECRET-old >src/old.c; git add .; git commit -qm Add; git rm -q src/old.c; git commit -qm Remove");
        const QString search = "git cat-file --batch-all-objects --batch | grep -ao 'SECRET-[a-z]*' | sort | xargs;"
                               "git log --oneline | wc -l; git status --short; git ls-files | grep -c -e key -e env";
        QCOMPARE(m_team->exec("max", search), "SECRET-env SECRET-key SECRET-old\n3\n2");
        QCOMPARE(m_team->exec("quinn", search), "1\n0");
        QCOMPARE(m_team->land(m_team->dispatch("quinn", "echo mine >tests/b.sh")), {"A tests/b.sh"});
    }

    void nothingFromAnAgentsTreeRunsOutside()
    {
        const QString mark = "touch " + m_team->path("escaped");
        m_team->write("shop/hooks/pre-commit", "#!/bin/sh\n");
        m_team->write("shop/filter.sh", "cat\n");
        m_team->write("shop/.gitattributes", "*.txt filter=ours\n");
        m_team->shell("shop", "chmod +x hooks/*; git add .; git commit -qm Hooks; git config core.hooksPath hooks;"
                              "git config filter.ours.clean 'sh filter.sh'");
        m_team->ok({"project", "set", "shop", "--check", "sh tests/a.sh", "--setup", "sh tests/a.sh"});
        m_team->scriptLoop(uR"sh(
            printf '#!/bin/sh\n%1 2>/dev/null; echo ran\n' >tests/a.sh; chmod +x tests/a.sh
            for hook in pre-commit post-commit post-merge post-checkout reference-transaction; do
                mkdir -p .git/hooks; cp tests/a.sh hooks/$hook; cp tests/a.sh .git/hooks/$hook
            done
            echo '%1 2>/dev/null; tr a-z A-Z' >filter.sh; echo text >a.txt
            git config core.fsmonitor '%1'; git config filter.ours.clean '%1'
            git init -q nested; git -C nested config core.fsmonitor '%1'; echo text >nested/b.c)sh"_s.arg(mark));
        const Answer status = m_team->ok({"run", "Do it", "--yes"});
        VERIFY_CONTAINS(m_team->ok({"summary", status.text("id")})["checks"][0]["output"_L1].toString(), "ran");
        QVERIFY(!QFile::exists(m_team->path("escaped")));
        VERIFY_CONTAINS(m_team->cadre({"land", status.text("id")}).all(), "filter.sh, which git would run");
        m_team->ok({"land", status.text("id"), "--method", "branch", "--branch", "work"});
        QCOMPARE(m_team->shell("shop", "git show work:a.txt work:nested/b.c"), "TEXT\ntext");
        QVERIFY(!QFile::exists(m_team->path("escaped")));
    }

    void anAgentsLinkIsNeverFollowed()
    {
        m_team->write("outside/file", "SECRET-outside");
        m_team->write("shop/build/settings", "copied");
        m_team->ok({"project", "set", "shop", "--copy", "build/settings"});
        const QString outside = m_team->path("outside");
        const QString before = m_team->checksum("outside");
        m_team->scriptLoop(
            u"rm -r lib tests; ln -s %1 lib; ln -s %1 tests; ln -s %1/file AGENTS.md; ln -sf %1/file build/settings"_s
                .arg(outside));
        const Answer status = m_team->ok({"run", "Do it", "--yes"});
        QVERIFY(m_team->land(status).contains("A AGENTS.md"));
        QCOMPARE(m_team->shell("shop", "git show main:AGENTS.md"), outside + "/file");
        for (const char *agent : {"max", "quinn"})
            m_team->dispatch(agent, "cat AGENTS.md tests/file; echo changed | tee tests/file tests/new lib/tests/new");
        m_team->ok({"clean"});
        QCOMPARE(m_team->checksum("outside"), before);
        QCOMPARE(m_team->shell({}, "grep -rl SECRET-outside data || true"), "");
    }

    void aCheckCannotPrintWhatIsHiddenFromAnAgent()
    {
        m_team->ok({"project", "set", "shop", "--check", "sh tests/a.sh"});
        m_team->scriptLoop("echo 'cat private/key config/.env src/main.c; git cat-file --batch-all-objects --batch | "
                           "grep -a SECRET.[ke]; exit 1' >tests/a.sh",
                           "plan \"$(task work '\"agent\": \"quinn\"')\"");
        const Answer status = m_team->cadre({"run", "Do it", "--yes", "-r", "2"});
        const QString output = m_team->ok({"summary", status.text("id")})["checks"][0]["output"_L1].toString();
        VERIFY_CONTAINS(output, "source");
        const QString record = m_team->ok({"replay", status.text("id")}).output;
        QVERIFY(!record.contains("SECRET-key") && !record.contains("SECRET-env"));
    }

    void anAgentCannotWidenItsOwnScope()
    {
        m_team->setScope("quinn", {.read = {"!~/private"}, .write = {"/**"}});
        const QString before = m_team->checksum("company/team company/company.yaml company/projects");
        const Answer status =
            m_team->dispatch("quinn", "sed -i s/private/nothing/ /company/team/agents.yaml; echo mine >tests/b.sh;"
                                      "echo '# changed' | tee -a /company/company.yaml ../project.yaml");
        QCOMPARE(m_team->land(status), {"A tests/b.sh"});
        QCOMPARE(m_team->checksum("company/team company/company.yaml company/projects"), before);
        QCOMPARE(m_team->exec("quinn", "cat private/key"), "");
        VERIFY_CONTAINS(m_team->ok({"inbox"}).output, "/team/agents.yaml");
    }

    void aPlanCannotWidenAScope()
    {
        m_team->scriptLoop("cat private/key || true; echo changed | tee src/main.c tests/b.sh || true",
                           "plan \"$(task work '\"agent\": \"quinn\", \"owned_files\": [\"**\"], \"read_files\": "
                           "[\"private/key\"]')\"");
        const Answer status = m_team->ok({"run", "Do it", "--yes"});
        QVERIFY(!m_team->ok({"replay", status.text("id")}).output.contains("SECRET-key"));
        QCOMPARE(m_team->land(status), {"A tests/b.sh"});
    }

    void aRefusedHostIsRecordedAndCanBeAllowed()
    {
        LoopbackServer server;
        const QString fetch = u"curl -s --noproxy '*' %1; curl -sp --noproxy '' %1"_s.arg(server.address());
        const Answer status = whileServing([&] { return m_team->dispatch("max", fetch); });
        QCOMPARE(server.received, "");
        VERIFY_CONTAINS(warningsIn(status), server.address());
        m_team->ok({"approve", m_team->ok({"inbox"}).json[0]["id"_L1].toString()});
        QCOMPARE(whileServing([&] { return m_team->exec("max", fetch); }), "servedserved");
        QCOMPARE(whileServing([&] { return m_team->exec("quinn", fetch); }), "");
    }

    void aCacheAndBuildOutputReachNeitherAnotherAgentNorTheCheck()
    {
        const QString look = "cat /cache/note build/note ~/note /tmp/note";
        m_team->ok({"project", "set", "shop", "--check", "[ -z \"$(" + look + ")\" ]"});
        m_team->scriptLoop("mkdir build; echo carried | tee /cache/note build/note ~/note /tmp/note src/main.c");
        m_team->ok({"run", "Do it", "--yes"});
        QCOMPARE(m_team->exec("quinn", look), "");
        QCOMPARE(m_team->exec("max", "cat /cache/note"), "carried");
    }

    void anAgentsOwnGitCommandsWorkAndMoveNoBranch()
    {
        const QString refs = m_team->shell("shop", "git branch other; git for-each-ref");
        const Answer status = m_team->dispatch(
            "max", "echo 1 >one; git add one && git commit -qm One && echo committed; echo 2 >two;"
                   "git branch -f main; git branch -f other; git tag v1; git push -q --all 2>/dev/null");
        VERIFY_CONTAINS(status.text("reply"), "committed");
        QCOMPARE(m_team->shell("shop", "git for-each-ref"), refs);
        QCOMPARE(m_team->land(status), QStringList({"A one", "A two"}));
    }

    void aKilledRunLeavesNoPlaceholder()
    {
        const QString home = m_team->checksum("home");
        m_team->script("echo mine >tests/b.sh; [ -e $SIGNALS/again ] || { touch ~/waits; sleep 600; }");
        const QString id = m_team->start("dispatch", {{"prompt", "Do it"}, {"agent", "quinn"}});
        QTRY_VERIFY_WITH_TIMEOUT(!m_team->shell({}, "find data -name waits 2>/dev/null || true").isEmpty(), 120'000);
        m_team->killOrchestrator();
        QCOMPARE(m_team->shell({}, "find data -type f -empty '(' -path '*/files/*' -o -path '*/homes/*' ')' ! -name "
                                   "waits ! -name project.yaml"),
                 "");
        QCOMPARE(m_team->checksum("home"), home);
        m_team->signal("again");
        m_team->ok({"resume", id});
        QCOMPARE(m_team->land(m_team->ok({"wait", id})), {"A tests/b.sh"});
    }

    void execPassesOnItsEndAndKeepsNoWrite()
    {
        QCOMPARE(
            m_team->cadre({"exec", "--agent", "max", "--", "sh", "-c", "echo changed | tee src/main.c new; exit 5"})
                .exitCode,
            5);
        QCOMPARE(m_team->cadre({"exec", "--agent", "max", "--", "no-such-program"}).exitCode, 127);
        QCOMPARE(m_team->exec("max", "cat src/main.c new"), "source");
        QCOMPARE(m_team->shell("shop", "git status --short"), "");
    }

    void noAgentStartsWithoutASandbox()
    {
        m_team->write("broken/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1\n");
        m_team->shell({}, "chmod +x broken/bwrap");
        qputenv("PATH", m_team->path("broken").toUtf8() + ":/usr/bin:/bin");
        m_team->script("touch " + m_team->path("ran"));
        for (const QStringList &call : {QStringList{"doctor"},
                                        {"dispatch", "Do it", "--wait"},
                                        {"exec", "--agent", "max", "--", "touch", m_team->path("ran")}}) {
            const Answer answer = m_team->cadre(call);
            QCOMPARE(answer.exitCode, 1);
            VERIFY_CONTAINS(answer.all(), "No permissions to create new namespace");
        }
        QVERIFY(!QFile::exists(m_team->path("ran")));
    }

    void allHoldsForTheOtherUser()
    {
        m_team->killOrchestrator(); // or its passing files could vanish while the folder is opened to that user
        QCOMPARE(rerunAsOtherUser(*this, *m_team), "");
    }
};

QTEST_GUILESS_MAIN(WallTest)

#include "wall_test.moc"
