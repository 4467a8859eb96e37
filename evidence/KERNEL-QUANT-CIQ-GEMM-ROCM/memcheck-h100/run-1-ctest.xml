<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="19"
	failures="0"
	disabled="0"
	skipped="0"
	hostname=""
	time="11"
	timestamp="2026-12-25T12:27:54"
	>
	<testcase name="Q4_K-lanes-memcheck" classname="Q4_K-lanes-memcheck" time="4.68963" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-dp4a-memcheck" classname="Q6_K-lanes-dp4a-memcheck" time="5.63948" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-scalar-memcheck" classname="Q6_K-lanes-scalar-memcheck" time="7.05343" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-small-private-memcheck" classname="Q6_K-small-private-memcheck" time="8.59353" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-small-private-over-scalar-memcheck" classname="Q6_K-small-private-over-scalar-memcheck" time="8.66386" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-cooperative-memcheck" classname="Q4_K-cooperative-memcheck" time="4.58017" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-cooperative-no-overlap-memcheck" classname="Q4_K-cooperative-no-overlap-memcheck" time="5.03598" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-shared-memcheck" classname="Q4_K-shared-memcheck" time="4.8116" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-shared-no-overlap-memcheck" classname="Q4_K-shared-no-overlap-memcheck" time="4.84913" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-4-warp-memcheck" classname="Q4_K-4-warp-memcheck" time="5.08085" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-8-warp-memcheck" classname="Q4_K-8-warp-memcheck" time="5.41706" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q4_K-8-warp-over-4-memcheck" classname="Q4_K-8-warp-over-4-memcheck" time="5.2309" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-cooperative-memcheck" classname="Q6_K-cooperative-memcheck" time="5.6286" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-cooperative-no-overlap-memcheck" classname="Q6_K-cooperative-no-overlap-memcheck" time="5.7013" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-shared-memcheck" classname="Q6_K-shared-memcheck" time="5.10465" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-shared-no-overlap-memcheck" classname="Q6_K-shared-no-overlap-memcheck" time="5.20331" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-4-warp-memcheck" classname="Q6_K-4-warp-memcheck" time="4.72631" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-8-warp-memcheck" classname="Q6_K-8-warp-memcheck" time="3.44084" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
	<testcase name="Q6_K-8-warp-over-4-memcheck" classname="Q6_K-8-warp-over-4-memcheck" time="2.97926" status="run">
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
========= ERROR SUMMARY: 0 errors
</system-out>
	</testcase>
</testsuite>
