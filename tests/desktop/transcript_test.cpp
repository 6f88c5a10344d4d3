#include "desktop/transcript/find_bar.h"
#include "desktop/transcript/markdown.h"
#include "desktop/window_desk.h"
#include "store/event_log.h"
#include "support/scratch.h"

#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace cadre;
using namespace cadre::testing;

namespace {

// A view of a log that the test writes.
struct ShownLog {
    Scratch scratch;
    LogWriter writer = must(LogWriter::open(scratch.path(u"s1.jsonl"_s)));
    TranscriptView view;

    ShownLog()
    {
        view.resize(800, 500);
        view.show();
        view.showLog(scratch.path(u"s1.jsonl"_s), u"Nothing yet"_s);
    }

    void add(const auto &...payloads)
    {
        (must(writer.append(Event::of(payloads))), ...);
        must(writer.flush());
    }

    void addLines(int from, int to)
    {
        for (int line = from; line < to; ++line)
            must(writer.append(Event::of(ProgramOutput{{u"line %1."_s.arg(line)}})));
        must(writer.flush());
    }

    QString text() { return sweptText(&view); }
    void clickFirstLine() { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {24, 22}); }
};

} // namespace

class TranscriptTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void openUrl(const QUrl &url) { m_opened.append(url); }

private Q_SLOTS:
    void toolCallOpensToShowItsResult()
    {
        ShownLog log;
        log.add(ToolCalled{u"1"_s, u"Bash"_s, {{"command", "make test"}}});
        TRY_CONTAINS(log.text(), u"Bash make test");
        log.add(ToolAnswered{u"1"_s, u"\x1b[32mall green\x1b[0m"_s}, AgentText{{u"That is **it**."_s}});
        TRY_CONTAINS(log.text(), u"That is it.");
        QVERIFY(!log.text().contains(u"all green"));

        log.clickFirstLine();
        QCOMPARE(log.text(), "Bash make test\ncommand\nmake test\n\nresult\nall green\nThat is it.");
        log.clickFirstLine();
        QCOMPARE(log.text(), "Bash make test\nThat is it.");
    }

    void aPersonsWordsShowAndABriefIsFolded()
    {
        ShownLog log;
        log.add(PromptGiven{.context = u"You are Max."_s, .text = u"The brief"_s},
                PromptGiven{.text = u"Rename <b>it</b>\nplease"_s},
                PromptGiven{.text = "A plan\n" + QString(3000, u'x')});
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Prompt What the agent was told\nRename <b>it</b>\nplease\nPrompt A plan",
                                  patience);
    }

    void refusalsShowWithoutAClick()
    {
        ShownLog log;
        log.add(ToolCalled{u"1"_s, u"Write"_s, {{"file_path", "/company/projects/shop/code/src/a.c"}}},
                ToolAnswered{u"1"_s, u"Read-only file system"_s, true},
                Notice{Notice::Level::Refusal, u"The host was refused."_s});
        TRY_CONTAINS(log.text(), u"Write src/a.c — Read-only file system\nThe host was refused.");
    }

    void everyResultIsShownOnceWhereverPagesEnd()
    {
        for (const qint64 distance : {qint64(1), toolResultReach, toolResultReach + 1}) {
            QList<Event> events(100, Event::of(UsageReported()));
            events[60] = Event::of(ToolCalled{u"1"_s, u"Read"_s, {}});
            events[60 + distance] = Event::of(ToolAnswered{u"1"_s, u"the contents"_s});
            int shown = 0;
            for (const TranscriptEntry &entry : transcriptEntries(events, 0, 64) + transcriptEntries(events, 64, 64))
                shown += entry.sections.contains(TranscriptEntry::Section{u"result"_s, u"the contents"_s});
            QCOMPARE(shown, 1);
        }
    }

    void followsTheEndUntilScrolledAway()
    {
        ShownLog log;
        log.addLines(0, 300);
        TRY_CONTAINS(log.text(), u"line 299.");
        log.addLines(300, 400);
        TRY_CONTAINS(log.text(), u"line 399.");

        QTest::keyClick(&log.view, Qt::Key_Home);
        TRY_CONTAINS(log.text(), u"line 0.\nline 1.");
        const int before = log.view.verticalScrollBar()->maximum();
        log.addLines(400, 500);
        QTRY_VERIFY_WITH_TIMEOUT(log.view.verticalScrollBar()->maximum() > before, patience);
        QVERIFY(log.text().startsWith(u"line 0."));
        click(&log.view, u"toEnd"_s);
        TRY_CONTAINS(log.text(), u"line 499.");
    }

    void longLogIsReadInPagesThatAreLetGo()
    {
        constexpr int lines = 200'000;
        ShownLog log;
        log.addLines(0, lines);
        TRY_CONTAINS(log.text(), u"line 199999.");
        QScrollBar *bar = log.view.verticalScrollBar();
        bar->setValue(bar->maximum() / 2);
        TRY_CONTAINS(log.text(), u"line 99995.");

        TranscriptPages pages;
        pages.open(log.scratch.path(u"s1.jsonl"_s));
        QTRY_COMPARE_WITH_TIMEOUT(pages.count(), lines, patience);
        for (int row = 0; row < lines; row += 5000) {
            QVERIFY(QTest::qWaitFor([&] { return pages.entry(row) != nullptr; }, patience));
            QCOMPARE(pages.entry(row)->text, u"line %1."_s.arg(row));
        }
        QVERIFY(!pages.entry(0));
    }

    void hugeTextIsCutAndSaysSo()
    {
        ShownLog log;
        log.add(ProgramOutput{{QString(u"word "_s).repeated(400'000)}});
        TRY_CONTAINS(log.text(), u"Long output word");
        QTest::keyClick(&log.view, Qt::Key_Right);
        TRY_CONTAINS(log.text(), u"and 2.0M more characters");
    }

    void aLimitShowsTheLogAsItWas()
    {
        ShownLog log;
        const auto showUpTo = [&](std::optional<qint64> limit) {
            log.view.showLog(log.scratch.path(u"s1.jsonl"_s), {}, limit);
        };
        log.add(ToolCalled{u"1"_s, u"Bash"_s, {{"command", "make"}}}, ToolAnswered{u"1"_s, u"no rule"_s, true},
                AgentText{{u"Oh."_s}});
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Bash make — no rule\nOh.", patience);
        showUpTo(1);
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Bash make", patience);
        showUpTo(2);
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Bash make — no rule", patience);
        showUpTo({});
        TRY_CONTAINS(log.text(), u"Oh.");
    }

    void findOpensEachMatchAndAFilterKeepsItsKind()
    {
        ShownLog log;
        FindBar bar(&log.view);
        bar.show();
        log.addLines(0, 1500);
        log.add(ToolCalled{u"1"_s, u"Read"_s, {{"path", "a.c"}}}, ToolAnswered{u"1"_s, u"a\nthe Needle\nb"_s, true});
        log.addLines(1500, 3000);
        log.add(AgentText{{u"Another needle."_s}});
        log.addLines(3000, 3100);
        TRY_CONTAINS(log.text(), u"line 3099."); // or the view, at the end of what it has read, would follow the rest
        auto *text = find<QLineEdit>(&bar);
        QTest::keyClicks(text, u"needle"_s);
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(&bar).split(u'\n').contains(u"1 of 2"), patience);
        TRY_CONTAINS(log.text(), u"the Needle\nb\nline 1500.");
        QTest::keyClick(text, Qt::Key_Return);
        TRY_CONTAINS(log.text(), u"Another needle.");
        QTest::keyClick(text, Qt::Key_Return);
        TRY_CONTAINS(log.text(), u"the Needle");
        QTest::keyClicks(text, u"s"_s);
        VERIFY_SHOWS(&bar, u"No match");

        find<QComboBox>(&bar)->setCurrentText(u"Problems"_s);
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Read a.c — a", patience);
        log.add(Notice{Notice::Level::Refusal, u"Refused."_s}, AgentText{{u"Fine."_s}});
        QTRY_COMPARE_WITH_TIMEOUT(log.text(), "Read a.c — a\nRefused.", patience);
    }

    void allOfALongLogIsCopied()
    {
        ShownLog log;
        log.addLines(0, 5000);
        TRY_CONTAINS(log.text(), u"line 4999.");
        QStringList lines;
        for (int line = 0; line < 5000; ++line)
            lines << u"line %1."_s.arg(line);
        QTest::keyClick(&log.view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&log.view, Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->text() == lines.join(u'\n'), patience);
    }

    void editsAreDiffsAndSubAgentsAreNested()
    {
        ShownLog log;
        Event nested = Event::of(AgentText{{u"I looked:\n\n```python\ndef total(cart):  # sum\n    return 3\n```"_s}});
        nested.data.insert("parent", "2");
        log.add(ToolCalled{u"1"_s,
                           u"Edit"_s,
                           {{"file_path", "a.py"},
                            {"old_string", "if x:\n    return 1"},
                            {"new_string", "if x:\n    return \"two\""}}},
                ToolCalled{u"2"_s, u"Task"_s, {{"description", "Look around"}}});
        must(log.writer.append(nested));
        must(log.writer.append({u"hologram"_s, {{"depth", 3}}}));
        log.add(AgentText{{u"Done."_s}});
        TRY_CONTAINS(log.text(), u"Unknown event hologram\nDone.");
        log.clickFirstLine();
        VERIFY_CONTAINS(log.text(), u"change\n if x:\n-    return 1\n+    return \"two\""_s);
        screenshot(&log.view, u"transcript-code"_s);
        screenshot(&log.view, u"transcript-code"_s);
        VERIFY_CONTAINS(log.text(), u"I looked"_s);
        log.view.setQuery(TranscriptFilter::MainAgent, {});
        TRY_CONTAINS(log.text(), u"Look around\nUnknown event");
    }

    void codeIsColoredByItsLanguage()
    {
        QTextDocument document;
        setUntrustedMarkdown(document, u"return this\n\n```python\nx = 'text'\n```"_s);
        CodeColors colors;
        bool arrived = false;
        colors.colorOnce(document, [&] { arrived = true; });
        QTRY_VERIFY_WITH_TIMEOUT(arrived, patience);
        QVERIFY(document.firstBlock().layout()->formats().isEmpty());
        const auto formats = document.findBlockByNumber(1).layout()->formats();
        QVERIFY(std::ranges::count(formats, 4, &QTextLayout::FormatRange::start) > 0);
    }

    void aTableAfterCodeKeepsItsHeadings()
    {
        QTextDocument document;
        setUntrustedMarkdown(document, u"```sh\nmake\n```\n\n| Call | Length |\n|---|---|\n| a | 1 |"_s);
        const auto *table = qobject_cast<QTextTable *>(document.rootFrame()->childFrames().value(0));
        QVERIFY(table);
        QCOMPARE(table->cellAt(0, 0).firstCursorPosition().block().text(), "Call");
        QCOMPARE(table->cellAt(0, 0).lastCursorPosition().charFormat().fontWeight(), QFont::Bold);
    }

    void markdownLoadsNoImage()
    {
        struct Watchful : QTextDocument {
            QList<QUrl> asked;
            QVariant loadResource(int /*type*/, const QUrl &name) override { return asked.append(name), QVariant(); }
        } document;
        const Scratch scratch;
        const QString image = scratch.path(u"red.png"_s);
        QVERIFY(QImage(40, 40, QImage::Format_RGB32).save(image));

        setUntrustedMarkdown(
            document,
            u"![a](%1)![b](%1) <img src='%1'> <b>bold</b>\n\n| ![c](%1) |\n|---|\n| [![d](%1)](x) |"_s.arg(image));
        document.setTextWidth(400);
        QVERIFY(document.size().height() > 0);
        QCOMPARE(document.asked, QList<QUrl>());
        QVERIFY(!document.toRawText().contains(QChar::ObjectReplacementCharacter));
        VERIFY_CONTAINS(document.toPlainText(), u"[image: %1]"_s.arg(image));
        VERIFY_CONTAINS(document.toPlainText(), u"<b>bold</b>"_s);
    }

    void linkOpensOnlyAfterItsAddressIsShown()
    {
        QDesktopServices::setUrlHandler(u"https"_s, this, "openUrl");
        ShownLog log;
        log.add(AgentText{{u"[the manual](https://localhost/elsewhere)"_s}});
        TRY_CONTAINS(log.text(), u"the manual");
        log.clickFirstLine();
        QAction *open = find<QMenu>(&log.view)->actions().first();
        QCOMPARE(open->text(), "Open https://localhost/elsewhere");
        QCOMPARE(m_opened, QList<QUrl>());
        open->trigger();
        QCOMPARE(m_opened, QList{QUrl(u"https://localhost/elsewhere"_s)});
        QDesktopServices::unsetUrlHandler(u"https"_s);
    }

private:
    QList<QUrl> m_opened;
};

QTEST_MAIN(TranscriptTest)
#include "transcript_test.moc"
