// Rules for the machine and its limits: disk, memory, lost runners and timeouts.
import { ATTEMPT_TIMED_OUT } from '../retry-lines.js';
import type { Rule } from './rule.js';

export const machineRules: Rule[] = [
  {
    name: 'no-space',
    category: 'disk-full',
    weight: 'limit',
    messages: [
      [
        /no space left on (?:the )?device/i,
        'tar: sdk/lib/libcore.a: Cannot write: No space left on device',
      ],
      [/dis[ck] quota exceeded/i, "cp: error writing 'out/a': Disk quota exceeded"],
      [
        /\b(?:code|errno|error):? '?(?:ENOSPC|EDQUOT)\b(?!: System limit)/i,
        'npm error code ENOSPC',
      ],
      [/\bENOSPC: no /, 'ENOSPC: no space, write'],
      [
        /(?:not enough|insufficient) (?:free )?(?:disk space|space (?:on|in|available)|storage space)/i,
        'System.IO.IOException: There is not enough space on the disk.',
      ],
      [
        /(?:n't|not) have enough (?:free |disk )+space/,
        "E: You don't have enough free space in /var/cache/apt/archives/.",
      ],
      [/more space needed on the/, 'At least 80MB more space needed on the / filesystem.'],
      [
        /needs \d+[KMG]B (?:more space )?on the \S+ filesystem/,
        'installing package gcc needs 80MB on the / filesystem',
      ],
      [
        /(?<!running )out of disk ?space/i,
        "fatal: sha1 file '.git/index.lock' write error. Out of disk space",
      ],
      [/no free space left/i, 'error: no free space left in /var/tmp'],
      [
        /No usable temporary directory found/,
        "FileNotFoundError: No usable temporary directory found in ['/tmp']",
      ],
      [
        /\b(?:disk|file ?system) (?:is )?full\b(?!\?|[ -]\w)/i,
        'sqlite3.OperationalError: database or disk is full',
      ],
      [/\b(?:ERROR_DISK_FULL|0x80070070)\b/, 'Setup failed with 0x80070070'],
      [/kind: StorageFull/, 'Error: Os { code: 28, kind: StorageFull }'],
      // Without its text, an error number needs the call that failed.
      [
        /\b(?:write|ftruncate|open)\(\) failed.{0,200}errno[=:] ?28\b/,
        'ld: write() failed, errno=28',
      ],
      [/^(?:left )?on device \(os error 28\)/, 'left on device (os error 28)'],
      [/low on resource: ephemeral-storage/, 'The node was low on resource: ephemeral-storage.'],
      [
        /ephemeral local storage usage exceeds/,
        'Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.',
      ],
      [/\[DiskPressure\]/, 'The node had condition: [DiskPressure].'],
      [
        /Not enough space to create userdata/,
        'FATAL | Not enough space to create userdata partition.',
      ],
    ],
  },
  {
    name: 'disk-nearly-full',
    category: 'disk-full',
    weight: 'symptom',
    messages: [
      [
        /running out of disk space.{0,120}Free space left: \d{1,2} MB/,
        'You are running out of disk space. The runner will stop. Free space left: 0 MB',
      ],
      [/tar: .{0,300}Wrote only \d+ of \d+ bytes/, 'tar: sdk.tar: Wrote only 4096 of 10240 bytes'],
      [/write error \(disk full\?\)/, 'sdk/a.so:  write error (disk full?).  Continue? (y/n/^C)'],
      [/OSError: \d+ requested and \d+ written/, 'OSError: 4096 requested and 0 written'],
    ],
  },
  {
    name: 'allocation-failed',
    category: 'out-of-memory',
    weight: 'limit',
    messages: [
      [
        /\bout of memory\b(?! (?:errors?|issues?|handl|test|condition|situation))/i,
        'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
      ],
      [
        /(?:cannot|can't|could not|couldn't|unable to|failed to) allocate (?:enough )?memory(?! in static TLS)/i,
        'bash: fork: Cannot allocate memory',
      ],
      [
        /(?:not enough|insufficient) (?:free |physical |virtual )?memory/i,
        'Not enough memory on this runner: it has 4 GiB, and 16 GiB is needed.',
      ],
      [/memory exhausted/i, 'sort: memory exhausted'],
      [/memory allocation (?:failed|failure)/i, 'error: memory allocation failed'],
      [/\bxm?(?:re)?alloc: cannot allocate/, 'bash: xmalloc: cannot allocate 4096 bytes'],
      [
        /unable to allocate \d+ bytes for/i,
        'error: unable to allocate 4096 bytes for the symbol table',
      ],
      [
        /(?:std::bad_alloc(?:['"]|$)|: bad allocation)/,
        "terminate called after throwing an instance of 'std::bad_alloc'",
      ],
      [
        /(?:Allocation would exceed memory limit|Error allocating \d{1,14} bytes)/,
        'Error allocating 2147483648 bytes',
      ],
      [/\bCUBLAS_STATUS_ALLOC_FAILED/, 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED'],
      [/paging file is too small/, 'The paging file is too small for this operation to complete.'],
      [
        /error (?:C1060|C1076|C1002|C3859|LNK1102)\b/,
        'mesh.cpp(88): fatal error C1060: compiler is out of heap space',
      ],
      [
        /OutOfMemory(?:Error|Exception)(?::|'? was thrown| \(|$)(?!.{0,20}(?:unable to create|Requested array size))/,
        'java.lang.OutOfMemoryError: Metaspace',
      ],
      [/GC overhead limit exceeded/, '> GC overhead limit exceeded'],
      [/[:\]>] Java heap space/, '> Java heap space'],
      [/^> Metaspace$/, '> Metaspace'],
      [
        /JVM garbage collector is thrashing/,
        'Gradle build daemon has been stopped: since the JVM garbage collector is thrashing',
      ],
      [/JVM heap space is exhausted/, 'Expiring Daemon because JVM heap space is exhausted'],
      [
        /Could not reserve enough space for .{0,20}object heap/,
        'Could not reserve enough space for 4194304KB object heap',
      ],
      [/Cannot reserve \d+ bytes of direct/, 'Cannot reserve 4096 bytes of direct buffer memory'],
      [/\b(?:_Array|No)?MemoryError(?::(?!.{0,40} [PE]iB)|$|\))/, 'MemoryError'],
      [/Unable to allocate [\d.]+ [MGT]iB/, 'Unable to allocate 12.0 GiB for an array'],
      [
        /memory allocation of \d{1,14} bytes failed/,
        'memory allocation of 2147483648 bytes failed',
      ],
      [/cannot allocate vector of size/, 'Error: cannot allocate vector of size 7.5 Gb'],
      [/runtime: cannot allocate/, 'runtime: cannot allocate 4194304-byte block'],
      [
        /Allowed memory size of \d+ bytes exhausted/,
        'PHP Fatal error: Allowed memory size of 134217728 bytes exhausted',
      ],
      [/\b(?:code:? '?|spawn |fork )ENOMEM\b/, 'Error: spawn ENOMEM'],
      [/\bERR_WORKER_OUT_OF_MEMORY/, "code: 'ERR_WORKER_OUT_OF_MEMORY'"],
      [/Fatal (?:process|JavaScript) OOM/i, '# Fatal process OOM in Zone'],
      [/Array buffer allocation failed/, 'RangeError: Array buffer allocation failed'],
      [/Failed to reserve virtual memory/, '# Failed to reserve virtual memory for CodeRange'],
    ],
  },
  {
    name: 'oom-killer',
    category: 'out-of-memory',
    weight: 'limit',
    messages: [
      [/(?<!\.go:\d+:\d+: .{0,200})\bOOM ?Killed\b(?!"?\s?[:=] ?false)/i, 'Reason: OOMKilled'],
      [
        /oom[-_]kill(?: event|:constraint)/,
        'slurmstepd: error: Detected 1 oom_kill event in StepId=5120.batch.',
      ],
      [/invoked oom-killer/, 'cc1plus invoked oom-killer: order=0'],
      [/killed by the OOM/i, 'The process was killed by the OOM killer.'],
      [/low on resource: memory/, 'The node was low on resource: memory.'],
      [/\bOUT_OF_ME(?:MORY\b|\+)/, 'State: OUT_OF_MEMORY (exit code 0)'],
      [/\bTERM_MEMLIMIT/, 'TERM_MEMLIMIT: job killed after reaching its limit.'],
      [
        /exceeded (?:job |step |its |the )?memory limit(?! at some point)/i,
        'slurmstepd: error: Exceeded job memory limit',
      ],
    ],
  },
  {
    // A bare "Killed" or exit code 137 has many causes. Only the OOM killer targets a compiler.
    name: 'compiler-killed',
    category: 'out-of-memory',
    weight: 'limit',
    messages: [
      [
        /Killed signal terminated program/,
        'c++: fatal error: Killed signal terminated program cc1plus',
      ],
      [/internal compiler error: Killed/, 'g++: internal compiler error: Killed (program cc1plus)'],
      [
        /\bld terminated with signal 9/,
        'collect2: fatal error: ld terminated with signal 9 [Killed]',
      ],
      [/unable to execute command: Killed/, 'clang: error: unable to execute command: Killed'],
      [
        /clang.{0,60}failed due to signal.{0,40}Killed/,
        'clang frontend command failed due to signal: Killed',
      ],
      [
        /(?:rustc\b|rustdoc\b|--crate-).{0,2000}\(signal: 9, SIGKILL/,
        "process didn't exit successfully: `rustc --crate-name big` (signal: 9, SIGKILL: kill)",
      ],
      [
        /\/(?:compile|link): signal: killed/,
        'go build example.com/app: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed',
      ],
      [
        /died due to signal 9 \(Kill signal\)/,
        "nvcc error : 'fatbinary' died due to signal 9 (Kill signal)",
      ],
      [
        /(?:cc1plus|cc1|f951|lto1|cicc|ptxas)\b.{0,40}(?:signal 9|Killed)/,
        'nvcc error : cicc was ended by signal 9',
      ],
    ],
  },
  {
    name: 'runner-gone',
    category: 'runner-lost',
    weight: 'failure',
    confirms: ['disk-full'],
    messages: [
      [
        /lost communication with the server/i,
        'The self-hosted runner: east-7 lost communication with the server.',
      ],
      [
        /(?:runner|agent) has received a shutdown signal/i,
        'The runner has received a shutdown signal.',
      ],
      [
        /^Operating system is shutting down/,
        "Operating system is shutting down for computer 'east-7'",
      ],
      [
        /hosted runner encountered an error/,
        'The hosted runner encountered an error while running your job.',
      ],
      [
        /encountered an internal error when running your job/,
        'GitHub Actions has encountered an internal error when running your job.',
      ],
      [
        /We stopped hearing from agent/,
        'We stopped hearing from agent pool-3. Verify the agent machine is running.',
      ],
      [/received an abandon/, 'We have received an abandonment notice for this job.'],
      [
        /request from the remote provider/,
        'Received request to deprovision: a request from the remote provider.',
      ],
      [
        /Agent (?:went offline during the build|was removed)/,
        'Agent went offline during the build',
      ],
      [
        /Cannot contact .{1,200}(?:ChannelClosed|was offline)/,
        'Cannot contact east-7: hudson.remoting.ChannelClosedException',
      ],
      [
        /^(?:FATAL|Caused(?: by)?): hudson\.remoting\.(?:RequestAborted|ChannelClosed|Channel\$)/,
        'Caused: hudson.remoting.RequestAbortedException',
      ],
    ],
  },
  {
    name: 'no-runner',
    category: 'runner-lost',
    weight: 'limit',
    messages: [
      [
        /was not acquired by Runner/i,
        'The job was not acquired by Runner of type hosted even after multiple attempts',
      ],
      [
        /repeatedly failed to be acquired/,
        'The job was not started because it repeatedly failed to be acquired (5 attempts).',
      ],
      [
        /while awaiting a runner/,
        'The job has exceeded the maximum execution time while awaiting a runner for 24h0m0s',
      ],
      [
        /pod failed to come online/i,
        'Error: pod failed to come online with error: phase status Pending',
      ],
    ],
  },
  {
    name: 'node-gone',
    category: 'runner-lost',
    weight: 'failure',
    messages: [
      [
        /DUE TO (?:NODE FAILURE|PREEMPTION)/,
        'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED DUE TO NODE FAILURE ***',
      ],
      [/\b(?:NODE_FAIL|TERM_PREEMPT|NodeLost)\b/, 'State: NODE_FAIL'],
      [/(?:srun: error: Node failure|\(node failure\))/, 'srun: error: Node failure on cn12'],
      [/ORTE has lost communication/, 'ORTE has lost communication with a remote daemon.'],
      [
        /\b(?:job|instance) (?:was |has been )?preempted/i,
        'Job 5120 ended: job was preempted by a job of higher priority',
      ],
      [/imminent node shutdown/, 'Pod was terminated in response to imminent node shutdown.'],
      [/\bpod\b.{0,100} (?:was|has been) (?:evicted|preempted)/i, 'The pod runner-x1 was evicted'],
      [/The node was (?:shut down|drained)/, 'The node was drained'],
      [/deleted by (?:the )?taint manager/i, 'Pod was deleted by the taint manager'],
      [/(?:Evicted pod: |Preempted by (?:a )?pod)/, 'Evicted pod: Underutilized'],
      [/(?:Reason|Status): +(?:Evicted|Preempting|NodeShutdown)\b/, 'Reason:       Evicted'],
      [
        /\b(?:TerminationByKubelet|EvictionByEvictionAPI)\b/,
        'DisruptionTarget: EvictionByEvictionAPI',
      ],
      [
        /Job failed \(system failure\).{0,200}(?:not found|disrupted|terminated)/,
        'ERROR: Job failed (system failure): pods "runner-x1" not found',
      ],
      [
        /spot (?:instance )?interruption (?:notice|detected|received)/i,
        'Spot interruption notice received for this machine',
      ],
      [/Your Spot Task was interrupted/, 'Your Spot Task was interrupted.'],
      [/Host EC2 \(instance \S+\) terminated/, 'Host EC2 (instance i-0a1) terminated.'],
    ],
  },
];

export const timeLimitRules: Rule[] = [
  {
    name: 'job-time-limit',
    category: 'timeout',
    weight: 'limit',
    messages: [
      [ATTEMPT_TIMED_OUT, 'ci-guard: attempt 1 timed out after 10m'],
      [
        /exceeded the maximum (?:execution time|time limit)/,
        'The job has exceeded the maximum execution time of 6h0m0s',
      ],
      [
        /ran longer than the maximum time/,
        'The job running on agent pool-3 ran longer than the maximum time of 60 minutes.',
      ],
      [
        /\b(?:action|task|step)\b.{0,200}(?<!download) has timed out/,
        "The action 'Install' has timed out after 15 minutes.",
      ],
      [/Timeout of \d+ms hit/, 'Final attempt failed. Timeout of 600000ms hit'],
      [
        /Too long with no output/,
        'Too long with no output (exceeded 10m0s): context deadline exceeded',
      ],
      [/No output has been received in the last/, 'No output has been received in the last 10m0s.'],
      [
        /execution took longer than \d/,
        'ERROR: Job failed: execution took longer than 1h0m0s seconds',
      ],
      [/(?:^Build timed out|Timeout has been exceeded)/, 'Build timed out (after 60 minutes).'],
      [/Cancelling nested steps due to timeout/, 'Cancelling nested steps due to timeout'],
      [/timeout: sending signal/, 'timeout: sending signal TERM to command ‘pip’'],
      [/CPU time limit exceeded/, 'build.sh: line 4: 412 CPU time limit exceeded ./solver'],
      [
        /DUE TO TIME LIMIT/,
        'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED DUE TO TIME LIMIT ***',
      ],
      [/State[:=] ?TIMEOUT/, 'State: TIMEOUT (exit code 0)'],
      [
        /(?:job killed: walltime|TERM_RUNLIMIT)/,
        '=>> PBS: job killed: walltime 3612 exceeded limit 3600',
      ],
      [/longer than (?:the )?specified deadline/, 'Job was active longer than specified deadline'],
      [/Reason: +DeadlineExceeded/, 'Reason:  DeadlineExceeded'],
    ],
  },
  {
    name: 'command-timed-out',
    category: 'timeout',
    weight: 'error',
    messages: [
      [
        /\b(?:command|process|build|job|script|install(?:ation)?)\b.{0,200} timed out(?: after|\.?$)/i,
        'ERROR: pip install timed out after 600 seconds',
      ],
      [/\bTimeoutExpired\b/, 'subprocess.TimeoutExpired: 600 seconds'],
      [
        /timed out waiting (?:for|\d)/i,
        'error: timed out waiting for the condition on deployments/web',
      ],
      [/Timeout waiting to lock/, '> Timeout waiting to lock journal cache.'],
      [/\b(?:spawn|exec)Sync \S+ ETIMEDOUT/, 'Error: spawnSync /bin/sh ETIMEDOUT'],
      [/\(Timeout::Error\)/, 'execution expired (Timeout::Error)'],
      [
        /exceeded (?:its|the) (?:\w+ )?(?:time limit|deadline|timeout)/i,
        'The build exceeded its time limit.',
      ],
      [/time limit (?:was )?(?:exceeded|reached)/i, 'Time limit exceeded'],
    ],
  },
  {
    name: 'something-timed-out',
    category: 'timeout',
    weight: 'symptom',
    messages: [
      [/timed out (?:after|in) \d/i, 'Error: the deployment timed out after 5 minutes'],
      [/deadline exceeded/i, 'Error: UPGRADE FAILED: context deadline exceeded'],
      [/\bTimeout(?:Error|Exception)\b/, 'java.util.concurrent.TimeoutException'],
      [
        /^The command ".{0,100}\btimeout\b.{1,300}" exited with 124\./i,
        'The command "timeout 35m make" exited with 124.',
      ],
      [/^Tests? timed out/, 'Tests timed out'],
    ],
  },
];
