#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QTextLayout>

class QTextDocument;

namespace cadre {

// Colours a document's lines only once they are asked for, so that the cost does not grow with the file.
class ViewHighlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    explicit ViewHighlighter(QTextDocument &document) : m_document(document) {}

    // Lines count from 0. Those that are coloured already cost nothing.
    void colorLines(int first, int last);
    // Call after an edit in that line, and with 0 for a new definition or theme.
    void forgetFrom(int line);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    int freshStartBefore(int line) const;

    QTextDocument &m_document;
    int m_start = 0;
    QList<KSyntaxHighlighting::State> m_states; // after each coloured line, from m_start on
    QList<QTextLayout::FormatRange> m_ranges;
};

} // namespace cadre
