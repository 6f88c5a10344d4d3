#include "engines/import/record_file.h"

#include <QDateTime>

namespace cadre {

namespace {

constexpr qint64 partSize = 64 << 10;
constexpr qint64 largestDocument = 256 << 20;

bool opensDocument(QByteArray start)
{
    return start.replace("\xef\xbb\xbf", "").split('\n').first().trimmed() == "{";
}

// Of a damaged document, its header and each message, which its indentation sets apart. Each stands at its first line.
QByteArrayList piecesOfDocument(const QByteArray &document)
{
    constexpr qsizetype mostLines = 4'000'000;
    if (document.count('\n') > mostLines)
        return {};
    const QByteArrayList lines = document.split('\n');
    QByteArrayList pieces(lines.size());
    qsizetype start = 0;
    for (qsizetype number = 0; number < lines.size(); ++number) {
        if (lines[number].startsWith("  ]") && start > 0)
            break;
        if (lines[number].startsWith("    {"))
            start = number;
        pieces[start] += lines[number].trimmed();
    }
    pieces.first() += "]}";
    for (QByteArray &piece : pieces)
        piece.chop(piece.endsWith(',') ? 1 : 0);
    return pieces;
}

} // namespace

qint64 timeOfText(const RecordValue &text)
{
    const QDateTime time = QDateTime::fromString(text.toString(), Qt::ISODateWithMs);
    return time.isValid() ? std::max(time.toMSecsSinceEpoch(), 0LL) : 0;
}

RecordFile::RecordFile(const QString &path)
    : m_file(path), m_splitter([this](const QByteArray &line) {
          if (!std::exchange(m_inLongLine, m_splitter.isInLine())) // its first piece stands for it
              m_lines.emplace_back(line.constData(), line.size());
      })
{
    m_ended = !m_file.open(QIODevice::ReadOnly);
    if (!m_ended && opensDocument(m_file.peek(16))) {
        m_tooLarge = m_file.size() > largestDocument;
        const QByteArray document = m_tooLarge ? QByteArray() : m_file.readAll();
        if (!m_tooLarge && !take(document))
            m_lines = piecesOfDocument(document);
        m_ended = true;
    }
}

Result<> RecordFile::status() const
{
    if (m_tooLarge) {
        return fail(Tr::tr("%1 is one JSON document, and larger than the limit of %2 MiB.")
                        .arg(path(), QString::number(largestDocument >> 20)),
                    {}, ErrorKind::BadFile);
    }
    if (m_file.error() == QFile::NoError)
        return {};
    return fail(Tr::tr("Cannot read %1: %2.").arg(path(), m_file.errorString()));
}

const RecordFile::Record *RecordFile::peek()
{
    while (!m_record.fields.isObject()) {
        if (!hasLine())
            return nullptr;
        const QByteArray line = m_lines.takeFirst();
        ++m_linesTaken;
        if (take(line))
            break;
        if (m_lacksLineEnd)
            m_torn = !line.trimmed().isEmpty();
        else if (!line.trimmed().isEmpty())
            m_damaged << m_linesTaken;
    }
    return &m_record;
}

void RecordFile::pop()
{
    m_record = {};
    m_atStart = false;
}

bool RecordFile::take(const QByteArray &text)
{
    m_record.fields = m_parser.parse(text);
    m_record.time = timeOfText(m_record.fields["timestamp"_L1]);
    return m_record.fields.isObject();
}

bool RecordFile::hasLine()
{
    while (m_lines.isEmpty() && !m_ended) {
        const QByteArray bytes = m_file.read(partSize);
        m_ended = m_lacksLineEnd = bytes.isEmpty();
        m_ended ? m_splitter.finish() : m_splitter.add(bytes);
    }
    return !m_lines.isEmpty();
}

} // namespace cadre
