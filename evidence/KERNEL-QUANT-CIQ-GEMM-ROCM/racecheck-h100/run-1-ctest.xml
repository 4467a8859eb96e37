<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="12"
	failures="0"
	disabled="0"
	skipped="0"
	hostname=""
	time="107"
	timestamp="2026-12-25T12:29:52"
	>
	<testcase name="Q4_K-lanes-racecheck" classname="Q4_K-lanes-racecheck" time="22.1106" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=37 K=768, error 6.7e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=9 K=2304, error 7.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=11 K=17408, error 2.0e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=5 K=18688, error 2.0e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=3 K=41216, error 9.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=259 K=256, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=5121 K=17408, error 5.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=4099 K=2304, error 1.3e-07
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=150001 K=256, error 1.4e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-dp4a-racecheck" classname="Q6_K-lanes-dp4a-racecheck" time="22.795" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=1 K=256, error 9.0e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=37 K=768, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=11 K=17408, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=259 K=256, error 2.1e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=4099 K=2304, error 5.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=150001 K=256, error 4.7e-08
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-scalar-racecheck" classname="Q6_K-lanes-scalar-racecheck" time="25.8752" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=37 K=768, error 4.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=11 K=17408, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=259 K=256, error 9.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=4099 K=2304, error 9.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=150001 K=256, error 1.0e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-small-private-racecheck" classname="Q6_K-small-private-racecheck" time="24.0598" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=37 K=768, error 4.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=11 K=17408, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=259 K=256, error 9.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=4099 K=2304, error 9.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=150001 K=256, error 1.0e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q4_K-cooperative-racecheck" classname="Q4_K-cooperative-racecheck" time="62.0372" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=37 K=768, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=9 K=2304, error 7.4e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=11 K=17408, error 1.8e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5 K=18688, error 2.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=3 K=41216, error 9.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=259 K=256, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5121 K=17408, error 7.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=4099 K=2304, error 1.3e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=150001 K=256, error 1.5e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q4_K-shared-racecheck" classname="Q4_K-shared-racecheck" time="103.497" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.4e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q4_K-4-warp-racecheck" classname="Q4_K-4-warp-racecheck" time="90.9964" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=33 N=300 K=17408, error 1.4e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q4_K-8-warp-racecheck" classname="Q4_K-8-warp-racecheck" time="101.612" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.4e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-cooperative-racecheck" classname="Q6_K-cooperative-racecheck" time="84.9606" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=1 K=256, error 9.0e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=37 K=768, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=9 K=2304, error 5.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=11 K=17408, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=5 K=18688, error 2.6e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=3 K=41216, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=259 K=256, error 2.1e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=5121 K=17408, error 6.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=4099 K=2304, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=150001 K=256, error 4.2e-08
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-shared-racecheck" classname="Q6_K-shared-racecheck" time="107.333" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.2e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-4-warp-racecheck" classname="Q6_K-4-warp-racecheck" time="79.7847" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=33 N=300 K=17408, error 1.2e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
	<testcase name="Q6_K-8-warp-racecheck" classname="Q6_K-8-warp-racecheck" time="84.9192" status="run">
		<properties/>
		<system-out>========= COMPUTE-SANITIZER
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.2e-07
========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)
</system-out>
	</testcase>
</testsuite>
