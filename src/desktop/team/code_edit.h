#pragma once

#include "company/problem.h"
#include "desktop/team/view_highlighter.h"

#include <QPlainTextEdit>

namespace cadre {

// A highlighted editor of YAML or Markdown. It has no history of its own: the page's covers it.
class CodeEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEdit(QWidget *parent = nullptr);

    void highlightAs(const QString &fileName);
    void showLineNumbers();

    QString text() const;
    // Changes only what differs, so that the cursor and the view stay. Returns the changed stretch. Emits no edited().
    QTextCursor showText(const QString &text);

    QTextCursor cursorAt(TextPlace place) const;
    void reveal(const QTextCursor &cursor);
    // Washes whole lines in a colour.
    QList<QTextEdit::ExtraSelection> washOf(const QTextCursor &stretch, const QColor &color) const;

Q_SIGNALS:
    void edited();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void placeGutter();
    void paintGutter();

    ViewHighlighter m_highlighter;
    QWidget *m_gutter = nullptr;
    QString m_known; // the text as it was last shown or reported
    bool m_showing = false;
};

} // namespace cadre
