#include "desktop/gui.h"

#include "desktop/common/flat_style.h"

#include "desktop/common/theme.h"
#include "desktop/scope/access_tree.h"
#include "desktop/scope/scope_editor.h"
#include "desktop/scope/scope_matrix.h"
#include "support/team_fixture.h"

#include "company/company_folder.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace cadre;
using namespace cadre::testing;

namespace {

const QString shopCode = codePath(u"shop"_s);

QString levelShown(const AccessTree *tree, const QString &path, int column = 1)
{
    return tree->access().indexOf(path).siblingAtColumn(column).data().toString();
}

void clickCell(AccessTree *tree, const QString &path, int column)
{
    const QModelIndex cell = tree->access().indexOf(path).siblingAtColumn(column);
    tree->scrollTo(cell);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(cell).center());
}

void typeLine(QWidget *editor, const char *field, const char *line)
{
    auto *text = find<QPlainTextEdit>(editor, field);
    QTest::keyClick(text, Qt::Key_End, Qt::ControlModifier);
    QTest::keyClick(text, Qt::Key_Return);
    QTest::keyClicks(text, line);
}

} // namespace

#define VERIFY_LEVEL(tree, path, level) QTRY_COMPARE_WITH_TIMEOUT(levelShown(tree, path), level, patience)

class ScopeViewsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        applyFlatStyle();
        m_team.write("shop/.env", "KEY=1\n");
        m_team.write("shop/stray.log", "");
        m_team.write("company/secrets/token", "1\n");
        m_team.write("company/context/memory/tess/memory.yaml", "memories: []\n");
        m_team.ok({"project", "set", "shop", "--copy", ".env"});
        m_team.ok({"agent", "add", "--name", "Tess", "--role", "developer"});
        m_team.ok(
            {"agent", "set", "tess", "fs_scope.read=[\"/**\"]", "fs_scope.write=[\"/projects/*/code/tests/**\"]"});
        m_company = must(loadCompany(m_team.path("company")));
        theme::assignAgentColors(m_company.agents);
    }

    void init()
    {
        m_editor = std::make_unique<ScopeEditor>();
        m_editor->resize(800, 500);
        m_editor->setCompany(m_company);
        m_editor->setScope("tess", {}, must(m_company.agent("tess")).scope);
        m_editor->show();
        m_tree = find<AccessTree>(m_editor.get());
        VERIFY_LEVEL(m_tree, shopCode + "/tests", "Write");
    }

    void theTreeHoldsWhatAnAgentWouldGet()
    {
        const QAbstractItemModelTester tester(m_tree->model());
        QCOMPARE(levelShown(m_tree, shopCode), "Write some");
        QCOMPARE(levelShown(m_tree, shopCode + "/src/cart.py"), "Read");
        QCOMPARE(levelShown(m_tree, shopCode + "/.env"), "Read");
        QCOMPARE(levelShown(m_tree, "/company.yaml"), "Read");
        QCOMPARE(levelShown(m_tree, "/secrets"), "Hidden");
        QVERIFY(!m_tree->access().indexOf(shopCode + "/stray.log").isValid());
    }

    void theTreeFollowsTheTyping()
    {
        const QSignalSpy edited(m_editor.get(), &ScopeEditor::edited);
        typeLine(m_editor.get(), "readPatterns", "!**/.env");
        VERIFY_LEVEL(m_tree, shopCode + "/.env", "Hidden");
        QCOMPARE(m_editor->ownScope(), (OwnScope{.read = QStringList{"/**", "!**/.env"}}));
        QCOMPARE(edited.size(), 8);
        clickCell(m_tree, shopCode + "/.env", 0);
        VERIFY_SHOWS(m_editor.get(), u"Hidden. The read rule !**/.env hides it"_s);
        screenshot(m_editor.get(), "scope-editor");

        typeLine(m_editor.get(), "writePatterns", "**/src/*.test.py");
        VERIFY_LEVEL(m_tree, shopCode + "/src", "New files");
        click(m_editor.get(), "readPatternsReset");
        VERIFY_LEVEL(m_tree, shopCode + "/.env", "Read");
        QVERIFY(!m_editor->ownScope().read && m_editor->ownScope().write);
    }

    void aWritableFolderShowsBeforeItExists()
    {
        typeLine(m_editor.get(), "writePatterns", "/projects/*/specs/drafts/**");
        VERIFY_LEVEL(m_tree, "/projects/shop/specs/drafts", "Write");
        clickCell(m_tree, "/projects/shop/specs/drafts", 0);
        VERIFY_SHOWS(m_editor.get(), u"It does not exist yet. Any new file"_s);
        QCOMPARE(levelShown(m_tree, "/projects/shop/specs"), "New files");
        QVERIFY(m_tree->isExpanded(m_tree->access().indexOf(shopCode)));
    }

    void aBadPatternIsNamedByItsLine()
    {
        typeLine(m_editor.get(), "writePatterns", "/docs/{a,b");
        VERIFY_CONTAINS(m_editor->problem(), u"Line 2"_s);
        VERIFY_SHOWS(m_editor.get(), m_editor->problem());
        screenshot(m_editor.get(), "scope-problem");
        QTest::keyClicks(find<QPlainTextEdit>(m_editor.get(), "writePatterns"), "}");
        QCOMPARE(m_editor->problem(), "");
    }

    void anyPathIsExplained_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("new") << shopCode + "/tests/new.py" << "Writable. The write rule /projects/*/code/tests/**";
        QTest::newRow("as agents see it") << "/company" + shopCode + "/tests/" << "1 writable, 0 read only, 0 hidden";
        QTest::newRow("dots") << "projects/shop/code/tests/../src/cart.py" << "Read only.";
        QTest::newRow("memory") << "/context/memory/other/a.md" << "another agent's memory";
    }

    void anyPathIsExplained()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, explanation);
        QTest::keyClicks(find<QLineEdit>(m_editor.get(), "scopePath"), path);
        VERIFY_SHOWS(m_editor.get(), explanation);
    }

    void aProjectThatMovedIsReported()
    {
        Company company = m_company;
        company.projects.first().folder = m_team.path("gone");
        m_editor->setCompany(company);
        VERIFY_SHOWS(m_editor.get(), u"The files of shop cannot be listed"_s);
    }

    void theShellIsBehindTheWall()
    {
        m_team.write(
            "typed",
            "cat src/cart.py; echo x > src/cart.py || echo refused; ls /company/secrets || echo unseen; exit 0\n");
        m_team.write(
            "terminal",
            "#!/bin/sh\ncd \"$(dirname \"$0\")\"; shift; \"$@\" < typed > screen.part 2>&1; mv screen.part screen\n");
        m_team.shell({}, "chmod +x terminal");
        qputenv("TERMINAL", m_team.path("terminal").toUtf8());
        click(m_editor.get(), "openShell");
        QTRY_VERIFY2_WITH_TIMEOUT(QFile::exists(m_team.path("screen")), qPrintable(visibleText(m_editor.get())),
                                  patience);
        for (const QString &part : {u"total = 1"_s, u"refused"_s, u"unseen"_s})
            VERIFY_CONTAINS(m_team.read("screen"), part);
    }

    void theShellNeedsASavedScopeAndATerminal()
    {
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", m_team.path("none").toUtf8());
        qunsetenv("TERMINAL");
        click(m_editor.get(), "openShell");
        VERIFY_SHOWS(m_editor.get(), u"exec --agent tess --project shop -- bash"_s);
        typeLine(m_editor.get(), "writePatterns", "/knowledge");
        click(m_editor.get(), "openShell");
        VERIFY_SHOWS(m_editor.get(), u"Save your changes first"_s);
    }

    void aFoldersCountsAreThoseOfItsFiles()
    {
        const PathTree tree = scanCompany(m_company);
        const auto countIn = [&](const QString &folder, const ScopeRules &rules, Access access) {
            return std::ranges::count_if(tree.nodes, [&](const PathTree::Node &node) {
                return !node.isFolder && node.path.startsWith(folder + u'/') && rules.allows(access, node.path);
            });
        };
        for (const Scope &scope : {Scope{.read = {"/**"}}, Scope{.read = {"/**", "!**/.env"}, .write = {"/**/*.py"}},
                                   Scope{.write = {"/**"}, .writeWithin = {shopCode + "/src"}},
                                   Scope{.read = {"/secrets/*", shopCode + "/tests/**"}}}) {
            ReachMap map;
            for (const char *agent : {"tess", "max"}) { // only one of them may read her memory
                const ScopeRules rules(agent, scope);
                map = ReachMap(tree, rules, map);
                for (int node = 0; node < tree.nodes.size(); ++node) {
                    if (!tree.nodes[node].isFolder)
                        continue;
                    const Reach reach = map.at(tree, rules, node);
                    QCOMPARE(reach.writable, countIn(tree.nodes[node].path, rules, Access::Write));
                    QCOMPARE(reach.files() - reach.hidden, countIn(tree.nodes[node].path, rules, Access::Read));
                    QCOMPARE(reach.files(), tree.nodes[node].files);
                }
            }
        }
    }

    void theMatrixComparesTheTeam()
    {
        ScopeMatrix matrix;
        matrix.resize(950, 520);
        matrix.setCompany(m_company);
        matrix.show();
        auto *tree = find<AccessTree>(&matrix);
        const auto columnOf = [&](const QString &id) {
            return int(std::ranges::find(m_company.agents, id, &Agent::id) - m_company.agents.begin()) + 1;
        };
        QTRY_COMPARE_WITH_TIMEOUT(levelShown(tree, shopCode + "/src", columnOf("tess")), "Read", patience);
        QCOMPARE(levelShown(tree, shopCode + "/src", columnOf(m_company.cast.developer)), "Write");
        clickCell(tree, shopCode + "/README.md", columnOf("tess"));
        VERIFY_SHOWS(&matrix, u"outside the write scope of tess"_s);
        screenshot(&matrix, "scope-matrix");

        const QSignalSpy activated(&matrix, &ScopeMatrix::agentActivated);
        QTest::mouseClick(tree->header()->viewport(), Qt::LeftButton, {},
                          {tree->columnViewportPosition(columnOf("tess")) + 20, 8});
        QCOMPARE(activated.value(0), QVariantList{"tess"});
    }

private:
    TeamFixture m_team{{{"README.md", "Shop\n"},
                        {".gitignore", ".env\n*.log\n"},
                        {"src/cart.py", "total = 1\n"},
                        {"tests/test_cart.py", "\n"}},
                       "true"};
    Company m_company;
    std::unique_ptr<ScopeEditor> m_editor;
    AccessTree *m_tree = nullptr;
};

QTEST_MAIN(ScopeViewsTest)
#include "scope_test.moc"
