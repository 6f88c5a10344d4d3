#include "desktop/gui.h"

#include "desktop/common/flat_style.h"
#include "desktop/sample_revisions.h"

#include "desktop/changes/changed_file_tree.h"
#include "desktop/changes/changed_words.h"
#include "desktop/changes/changes_view.h"
#include "desktop/changes/diff_view.h"
#include "desktop/graph/graph_canvas.h"
#include "desktop/window_desk.h"
#include "store/run_store.h"
#include "support/team_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace cadre;
using namespace cadre::testing;

namespace {

const QByteArray exportBefore =
    "import csv\n\n\ndef export(orders, out):\n    \"\"\"Writes one row for each order.\"\"\"\n"
    "    writer = csv.writer(out)\n    for order in orders:\n"
    "        writer.writerow([order.id, order.total])\n    return len(orders)\n";
const QByteArray exportAfter =
    "import csv\nfrom datetime import timezone\n\n\ndef export(orders, out, header=True):\n"
    "    \"\"\"Writes one row for each order.\"\"\"\n    writer = csv.writer(out)\n"
    "    if header:\n        writer.writerow([\"id\", \"placed\", \"total\"])  # for spreadsheets\n"
    "    for order in orders:\n        writer.writerow([order.id, order.placed, order.total])\n";

QByteArray numberedLines(int count)
{
    QByteArray text;
    for (int line = 1; line <= count; ++line)
        text += "line " + QByteArray::number(line) + '\n';
    return text;
}

struct ShownChanges {
    ShownChanges(const CompanyPaths &paths, const RunState &run, bool canComment = true)
    {
        QObject::connect(&view, &ChangesView::commentsSent,
                         [this](const QString &, const QList<LineComment> &comments) { sent += comments; });
        view.resize(1000, 560);
        view.setRun(paths, run, canComment);
        view.show();
        view.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&view));
        diff = find<DiffView>(&view);
    }

    QStringList files() const
    {
        QStringList paths;
        for (const FileDiff &file : diff->isVisible() ? diff->rows().files() : QList<FileDiff>())
            paths.append(file.path);
        return paths;
    }

    int rowOf(const char *file, int line, bool oldSide = false) const
    {
        return diff->rows().rowOf({file, line, oldSide});
    }

    void clickRow(int row, int x, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(diff->viewport(), Qt::LeftButton, modifiers, {x, diff->rectOf(row).center().y()});
    }

    void chooseFile(const char *name) const
    {
        auto *tree = find<ChangedFileTree>(&view);
        const QRect item = tree->visualItemRect(tree->findItems(name, Qt::MatchRecursive).first());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, item.center());
    }

    ChangesView view;
    DiffView *diff = nullptr;
    QList<LineComment> sent;
};

} // namespace

class ChangesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // The task "export" edits one file in round 1. Round 2 holds every other kind of change.
    void initTestCase()
    {
        applyFlatStyle();
        m_shop.write("shop/app/orders/export.py", exportAfter);
        const Revision first = m_shop.commit();
        m_shop.shell("shop", "git mv notes.txt docs.txt; git rm -q old.txt; chmod +x run.sh");
        m_shop.write("shop/logo.png", QByteArray("\x89PNG\0\1\2", 7));
        m_shop.write("shop/data/huge.csv", QByteArray(20 << 20, 'x'));
        m_shop.write("shop/data/wide.js", "let a = '" + QByteArray(5000, 'a') + "';\n");
        m_shop.write("shop/tests/long.txt", numberedLines(400));
        const Revision second = m_shop.commit();
        const Plan plan{.tasks = {{.id = "export", .title = "Write the export"}, {.id = "idle", .title = "Not begun"}}};
        m_run = {.spec = {.id = "run", .project = "shop", .base = m_shop.base},
                 .status = RunStatus::Succeeded,
                 .rounds = {{.number = 1, .from = m_shop.base, .head = first, .plan = plan},
                            {.number = 2, .from = first, .head = second}},
                 .assignments = {
                     {.id = "1/execute/export", .round = 1, .task = "export", .from = m_shop.base, .work = first}}};
    }

    // Each case has its own drafts.
    void init() { m_run.spec.id = QTest::currentTestFunction(); }

    void theRunARoundAndATaskEachHaveTheirDiff()
    {
        ShownChanges shown(m_shop.paths(), m_run);
        QCOMPARE(shown.files().size(), 8);
        shown.view.select({1, "export"});
        QTRY_COMPARE_WITH_TIMEOUT(shown.files(), QStringList{exportFile}, patience);
        VERIFY_SHOWS(&shown.view, u"1 file  +5  −3"_s);

        auto *chooser = find<QComboBox>(&shown.view);
        QCOMPARE(chooser->currentText(), "Write the export");
        QTest::keyClick(chooser, Qt::Key_Down);
        VERIFY_SHOWS(&shown.view, u"No changes"_s);
        QTest::keyClick(chooser, Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(shown.files().size(), 7, patience);
    }

    void anEndedRunShowsWhatWouldLand()
    {
        RunState run = m_run;
        run.status = RunStatus::BestEffort;
        run.rounds[0].verdict = Verdict{.score = 60};
        run.rounds[1].verdict = Verdict{.score = 40};
        const ShownChanges shown(m_shop.paths(), run);
        QCOMPARE(shown.files(), QStringList{exportFile});
    }

    void filesWithoutLinesSayWhy()
    {
        const ShownChanges shown(m_shop.paths(), m_run);
        const DiffRows &rows = shown.diff->rows();
        QStringList notes;
        for (int row = 0; row < rows.count(); ++row) {
            if (rows.at(row).kind == DiffRow::Kind::Note)
                notes << rows.fileAt(row).path + ": " + noteOn(rows.fileAt(row));
        }
        QCOMPARE(notes,
                 (QStringList{"data/huge.csv: This file is too large to show.", "docs.txt: Its content is unchanged.",
                              "logo.png: This is a binary file.", "run.sh: Its content is unchanged."}));
        shown.chooseFile("huge.csv");
        screenshot(shown.diff->window(), "diff-kinds");
    }

    void sideBySidePairsLinesAndKeepsThePlace()
    {
        const ShownChanges shown(m_shop.paths(), m_run);
        screenshot(shown.diff->window(), "diff-unified");
        QScrollBar *bar = shown.diff->verticalScrollBar();
        bar->setValue(shown.diff->rectOf(shown.rowOf("tests/long.txt", 200)).top());
        QCOMPARE(find<ChangedFileTree>(&shown.view)->currentItem()->text(0), "long.txt");
        click(&shown.view, "sideBySide");
        QCOMPARE(shown.diff->rectOf(shown.rowOf("tests/long.txt", 200)).top(), 0);

        const int row = shown.rowOf(exportFile, 5);
        QCOMPARE(shown.diff->rows().line(row, 0)->text, "def export(orders, out):");
        QCOMPARE(shown.diff->rows().line(row, 1)->text, "def export(orders, out, header=True):");
        shown.chooseFile("export.py");
        QCOMPARE(bar->value(), 0);
        screenshot(shown.diff->window(), "diff-side-by-side");
    }

    void aChangeToADarkPaletteIsFollowed()
    {
        const ShownChanges shown(m_shop.paths(), m_run);
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(light); });
        QApplication::setPalette(QPalette(QColor(0x2a2e33)));
        const QPoint added(shown.diff->viewport()->width() - 20,
                           shown.diff->rectOf(shown.rowOf(exportFile, 2)).center().y());
        const QColor wash = shown.diff->viewport()->grab().toImage().pixelColor(added);
        QVERIFY(wash.lightness() < 80 && wash.green() > wash.red());
        screenshot(shown.diff->window(), "diff-dark");
    }

    void onlyTheWordsThatChangedAreMarked()
    {
        QCOMPARE(changedWords(u"total = price * count", u"total = cost * count"), (QList<TextSpan>{{8, 5}}));
        QCOMPARE(changedWords(u"return nothing", u"for (;;) {"), QList<TextSpan>());
    }

    void aRemovedLineDoesNotColourTheNewText()
    {
        using enum DiffLine::Kind;
        bool arrived = false;
        DiffColors colors([&] { arrived = true; });
        colors.reset(
            {{.path = "a.cpp",
              .lines = {{Removed, 1, 0, "/* open"}, {Removed, 2, 0, "return 1;"}, {Added, 0, 1, "return 1;"}}}});
        colors.want(0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(arrived, patience);
        QCOMPARE(colors.of(0, 1).last().color, colors.of(0, 0).first().color);
        QVERIFY(colors.of(0, 2).last().color != colors.of(0, 0).first().color);
    }

    void linesAreCopiedAndFilesFolded()
    {
        const ShownChanges shown(m_shop.paths(), m_run);
        shown.diff->setFocus();
        QTest::keyClick(shown.diff, Qt::Key_N);
        QTest::keyClick(shown.diff, Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(shown.diff, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "import csv\nfrom datetime import timezone");

        shown.clickRow(0, 200);
        QCOMPARE(shown.diff->rows().rowOfFile(1), 1);
        QTest::keyClick(shown.diff, Qt::Key_Return);
        QVERIFY(shown.diff->rows().rowOfFile(1) > 10);
    }

    void commentsOnAPassedRunGoBackTogether()
    {
        ShownChanges shown(m_shop.paths(), m_run);
        shown.clickRow(shown.rowOf(exportFile, 9, true), 20);
        QTest::keyClicks(QApplication::focusWidget(), "Callers need this <b>count</b>");
        shown.clickRow(shown.rowOf(exportFile, 1), 20); // left blank
        shown.clickRow(shown.rowOf(exportFile, 2), 300);
        shown.diff->setFocus();
        QTest::keyClick(shown.diff, Qt::Key_C);
        QTest::keyClicks(QApplication::focusWidget(), "Unused");
        VERIFY_SHOWS(&shown.view, u"Send 2 comments"_s);
        screenshot(&shown.view, "diff-drafts");
        click(&shown.view, "sendComments");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        const QList<LineComment> expected{
            {exportFile, 9, true, "    return len(orders)", "Callers need this <b>count</b>"},
            {exportFile, 2, false, "from datetime import timezone", "Unused"}};
        QCOMPARE(shown.sent, expected);

        shown.view.setRun(m_shop.paths(), m_run); // as if it was refused
        QVERIFY(visible(&shown.view, "commentText"));
        RunState answered = m_run;
        answered.rounds[1].comments = expected;
        shown.view.setRun(m_shop.paths(), answered);
        VERIFY_SHOWS(&shown.view, u"Sent to round 2, on line 2 of app/orders/export.py"_s);
        QVERIFY(!visible(&shown.view, "commentText") && !visible(&shown.view, "sendComments"));
        screenshot(&shown.view, "diff-sent");
    }

    void aDraftOutlivesAVisitToAnotherRun()
    {
        ShownChanges shown(m_shop.paths(), m_run);
        click(&shown.view, "commentOnAll");
        QTest::keyClicks(QApplication::focusWidget(), "Add a test");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(draftsFile(m_shop.paths(), m_run.spec.id)), patience);
        QTest::keyClicks(QApplication::focusWidget(), "!");
        RunState other = m_run;
        other.spec.id = "other";
        shown.view.setRun(m_shop.paths(), other);
        QVERIFY(!visible(&shown.view, "sendComments"));
        shown.view.setRun(m_shop.paths(), m_run);
        QCOMPARE(find<QPlainTextEdit>(&shown.view, "commentText")->toPlainText(), "Add a test!");
        click(&shown.view, "discardComment");
        QVERIFY(!visible(&shown.view, "sendComments"));
    }

    void aDraftOutlivesTheWindow()
    {
        {
            const ShownChanges shown(m_shop.paths(), m_run);
            shown.clickRow(shown.rowOf(exportFile, 2), 20);
            QTest::keyClicks(QApplication::focusWidget(), "Unused");
            const QString file = draftsFile(m_shop.paths(), m_run.spec.id);
            QTRY_COMPARE_WITH_TIMEOUT(readDrafts(file).value(0).text, "Unused", patience);
        }
        const ShownChanges shown(m_shop.paths(), m_run);
        click(&shown.view, "sendComments");
        QCOMPARE(shown.sent, (QList<LineComment>{{exportFile, 2, false, "from datetime import timezone", "Unused"}}));
    }

    void aCommentFollowsItsLine()
    {
        const ShownChanges shown(m_shop.paths(), m_run);
        QCOMPARE(shown.diff->rows().rowOf({exportFile, 6, false, "    writer = csv.writer(out)"}),
                 shown.rowOf(exportFile, 7));
        QCOMPARE(shown.diff->rows().rowOf({exportFile, 6, false, "gone"}), 0);
    }

    void aReplayTakesNoComments()
    {
        const ShownChanges shown(m_shop.paths(), m_run, false);
        shown.clickRow(shown.rowOf(exportFile, 2), 20);
        QVERIFY(!visible(&shown.view, "commentText") && !visible(&shown.view, "commentOnAll"));
    }

    void aPlainDiffAndOneThatIsGone()
    {
        ShownChanges shown(m_shop.paths(), m_run);
        shown.view.setRevisions(m_shop.paths(), "shop", m_shop.base, m_run.rounds[0].head);
        QTRY_COMPARE_WITH_TIMEOUT(shown.files(), QStringList{exportFile}, patience);
        QVERIFY(!visible<QComboBox>(&shown.view));
        shown.view.setRevisions(m_shop.paths(), "gone", m_shop.base, m_run.head());
        VERIFY_SHOWS(&shown.view, u"cannot be read"_s);
    }

    void inTheWindowACommentOnATasksLineBecomesTheNextRound()
    {
        const TeamFixture team;
        team.scriptLoop(
            u"case $CADRE_TASK in price) echo 3 > price.txt ;; note) echo Euros > note.txt ;; "
            "*) echo 4 > price.txt ;; esac"_s,
            uR"sh(case $brief in *"Make it four"*) await go; plan ;; *) plan "$(task price)" "$(task note)" ;; esac)sh"_s);
        const WindowDesk desk;
        desk.request(u"Raise the price"_s);
        desk.awaitNextStep(u"Land…"_s);
        VERIFY_SHOWS(desk, u"2 files");
        const auto *canvas = find<GraphCanvas>(desk);
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                          canvas->mapFromScene(canvas->graph().task("price")->box().center()));
        VERIFY_SHOWS(desk, u"1 file ");

        auto *diff = find<DiffView>(desk);
        QTest::mouseClick(diff->viewport(), Qt::LeftButton, {},
                          {20, diff->rectOf(diff->rows().rowOf({"price.txt", 1})).center().y()});
        desk.fillIn(u"commentText"_s, u"Make it four"_s);
        click(desk, "sendComments");
        // The page lets go of the chosen task once it has seen the run at work again.
        QTRY_VERIFY_WITH_TIMEOUT(visible(desk, "pauseRun"), patience);
        team.signal(u"go"_s);
        const RunState run = team.waitUntil(runIds(team.paths()).first(), [](const RunState &state) {
            QCoreApplication::processEvents();
            return state.rounds.size() == 2 && state.canLand();
        });
        QCOMPARE(run.rounds[1].comments, (QList<LineComment>{{"price.txt", 1, false, "3", "Make it four"}}));
        VERIFY_SHOWS(desk, u"Sent to round 2");
        QTRY_COMPARE_WITH_TIMEOUT(diff->rows().files().last().lines.last().text, "4", patience);
        QVERIFY(!visible(desk, "commentText"));
    }

private:
    static constexpr auto exportFile = "app/orders/export.py";

    SampleRevisions m_shop{
        {{exportFile, exportBefore}, {"notes.txt", numberedLines(9)}, {"old.txt", "Old\n"}, {"run.sh", "true\n"}}};
    RunState m_run;
};

QTEST_MAIN(ChangesTest)
#include "changes_test.moc"
