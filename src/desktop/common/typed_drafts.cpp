#include "desktop/common/typed_drafts.h"

#include "domain/json.h"
#include "system/files.h"

#include <QFile>
#include <QJsonDocument>

namespace cadre {

TypedDrafts::TypedDrafts(std::function<void(const TypedDraft &)> show) : m_show(std::move(show))
{
    m_disk.setMaxThreadCount(1);
    m_disk.setExpiryTimeout(1000);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    m_pause.callOnTimeout([this] { save(); });
}

TypedDrafts::~TypedDrafts()
{
    save();
    m_disk.waitForDone();
}

void TypedDrafts::switchTo(const QString &file)
{
    if (file == m_file)
        return;
    save();
    m_file = file;
    m_typed = m_saved = {};
    m_show({});
    m_disk.start([this, file, number = ++m_switches] {
        const auto draft =
            fromJson<TypedDraft>(QJsonDocument::fromJson(readFile(file).value_or(QByteArray())).object());
        QMetaObject::invokeMethod(this, [this, number, draft] {
            if (number == m_switches && m_typed.text.isEmpty() && !draft.text.isEmpty())
                m_show(m_typed = m_saved = draft);
        });
    });
}

void TypedDrafts::keep(const TypedDraft &draft)
{
    m_typed = draft.text.isEmpty() ? TypedDraft() : draft;
    if (m_typed != m_saved && !m_pause.isActive())
        m_pause.start();
}

void TypedDrafts::discard(const QString &file)
{
    if (file == m_file) {
        ++m_switches;
        m_show(m_typed = m_saved = {});
    }
    m_disk.start([file] { QFile::remove(file); });
}

// On a full disk the text stays in the field, and sending it says what is wrong.
void TypedDrafts::save()
{
    if (std::exchange(m_saved, m_typed) == m_typed)
        return;
    m_disk.start([file = m_file, draft = m_typed] {
        if (draft.text.isEmpty())
            QFile::remove(file);
        else
            std::ignore = writeFile(file, QJsonDocument(toJson(draft).toObject()).toJson());
    });
}

} // namespace cadre
