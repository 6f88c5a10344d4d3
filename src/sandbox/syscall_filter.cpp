#include "sandbox/syscall_filter.h"

#include <cerrno>
#include <memory>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace cadre {

Result<> writeSyscallFilter(int descriptor)
{
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    int status = 0;
    const auto refuse = [&](int call, int error) {
        status |= seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error), call, 0, nullptr);
    };
    const auto refuseIf = [&](int call, const scmp_arg_cmp &matches, int error) {
        status |= seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error), call, 1, &matches);
    };
    // For any other convention, such as x32. By default one thread is killed, which leaves its program hanging.
    status |= seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
    if (seccomp_arch_native() == SCMP_ARCH_X86_64)
        status |= seccomp_arch_add(filter.get(), SCMP_ARCH_X86);
    else if (seccomp_arch_native() == SCMP_ARCH_AARCH64)
        status |= seccomp_arch_add(filter.get(), SCMP_ARCH_ARM);
    for (const scmp_datum_t request : {TIOCSTI, TIOCLINUX}) // of which the kernel reads only the low half
        refuseIf(SCMP_SYS(ioctl), {1, SCMP_CMP_MASKED_EQ, 0xffffffff, request}, EPERM);
    // Some later families, such as AF_VSOCK, know no network namespace. No filter can see the family in 32-bit x86's
    // socketcall(), so libseccomp refuses every socket that is made that way.
    refuseIf(SCMP_SYS(socket), {0, SCMP_CMP_GT, AF_PACKET, 0}, EAFNOSUPPORT);
    // io_uring makes sockets without that call. Programs do without these when the kernel has none.
    for (const int call :
         {SCMP_SYS(add_key), SCMP_SYS(keyctl), SCMP_SYS(request_key), SCMP_SYS(syslog), SCMP_SYS(io_uring_setup)})
        refuse(call, ENOSYS);
    if (status != 0 || seccomp_export_bpf(filter.get(), descriptor) != 0)
        return fail(Tr::tr("Cannot make the sandbox's system call filter."), {}, ErrorKind::NoSandbox);
    return {};
}

} // namespace cadre
