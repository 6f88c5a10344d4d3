#include "desktop/team/code_edit.h"

#include "desktop/common/syntax.h"
#include "desktop/common/theme.h"
#include "desktop/team/source_text.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace cadre {

CodeEdit::CodeEdit(QWidget *parent) : QPlainTextEdit(parent), m_highlighter(*document())
{
    setFont(theme::codeFont());
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    m_highlighter.setTheme(syntaxTheme());
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position) { m_highlighter.forgetFrom(document()->findBlock(position).blockNumber()); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_showing)
            return;
        if (const QString now = text(); std::exchange(m_known, now) != now)
            Q_EMIT edited();
    });
}

void CodeEdit::highlightAs(const QString &fileName)
{
    const auto definition = syntaxRepository().definitionForName(fileName.endsWith(u".md") ? u"Markdown"_s : u"YAML"_s);
    if (definition == m_highlighter.definition())
        return;
    m_highlighter.setDefinition(definition);
    m_highlighter.forgetFrom(0);
    viewport()->update();
}

void CodeEdit::showLineNumbers()
{
    m_gutter = new QWidget(this);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    placeGutter();
}

QString CodeEdit::text() const
{
    // toPlainText() would turn a no-break space into a plain one.
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QTextCursor CodeEdit::showText(const QString &text)
{
    if (text == m_known)
        return {};
    const TextSplice splice = spliceBetween(std::exchange(m_known, text), text);
    const auto start = static_cast<int>(splice.position);
    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(start + static_cast<int>(splice.removed), QTextCursor::KeepAnchor);
    const bool wasAtStart = textCursor().atStart();
    m_showing = true;
    cursor.insertText(splice.added);
    m_showing = false;
    m_known = this->text();
    if (wasAtStart && !textCursor().atStart())
        moveCursor(QTextCursor::Start);
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    return cursor;
}

QTextCursor CodeEdit::cursorAt(TextPlace place) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(place.line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(place.column, 1, block.length()) - 1);
    return cursor;
}

void CodeEdit::reveal(const QTextCursor &cursor)
{
    QTextCursor start = cursor;
    start.setPosition(cursor.selectionStart());
    const int top = cursorRect(start).top();
    const bool inSight = start.block().blockNumber() >= firstVisibleBlock().blockNumber() && top >= 0
                         && top < viewport()->height() * 3 / 4;
    setTextCursor(start);
    if (!inSight)
        centerCursor();
    if (start.positionInBlock() * fontMetrics().averageCharWidth() < viewport()->width())
        horizontalScrollBar()->setValue(0);
}

QList<QTextEdit::ExtraSelection> CodeEdit::washOf(const QTextCursor &stretch, const QColor &color) const
{
    if (stretch.isNull())
        return {};
    QTextEdit::ExtraSelection wash{.cursor = stretch};
    wash.format.setBackground(theme::wash(color));
    wash.format.setProperty(QTextFormat::FullWidthSelection, true);
    wash.cursor.setPosition(document()->findBlock(stretch.selectionStart()).position());
    wash.cursor.setPosition(std::max(stretch.selectionStart(), stretch.selectionEnd() - 1), QTextCursor::KeepAnchor);
    wash.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    // A selection is as wide as the view only up to its last line; an empty one covers just that line.
    QTextEdit::ExtraSelection lastLine = wash;
    lastLine.cursor.clearSelection();
    return {wash, lastLine};
}

void CodeEdit::paintEvent(QPaintEvent *event)
{
    const int first = firstVisibleBlock().blockNumber();
    m_highlighter.colorLines(first, first + (viewport()->height() / fontMetrics().height()) + 1);
    QPlainTextEdit::paintEvent(event);
}

void CodeEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    if (m_gutter)
        placeGutter();
}

void CodeEdit::keyPressEvent(QKeyEvent *event)
{
    if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    // A new line is indented as the last was.
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indent = std::ranges::find_if(line, [](QChar letter) { return letter != u' '; }) - line.begin();
    insertPlainText(u'\n' + line.left(indent));
    ensureCursorVisible();
}

void CodeEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_highlighter.theme().name() != syntaxTheme().name()) {
        m_highlighter.setTheme(syntaxTheme());
        m_highlighter.forgetFrom(0);
    }
}

bool CodeEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEdit::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 12;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme::wash(theme::color(theme::Tone::Text), 0.04F));
    painter.setPen(theme::color(theme::Tone::Muted));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        painter.drawText(QRectF(0, top, m_gutter->width() - 6, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace cadre
